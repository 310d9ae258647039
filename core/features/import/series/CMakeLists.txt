find_library(CSV_LIBRARY csv REQUIRED)
covey_library(USES core/base core/features/import/text LINKS Qt6::Core ${CSV_LIBRARY})
