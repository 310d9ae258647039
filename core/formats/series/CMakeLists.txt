find_library(CSV_LIBRARY csv REQUIRED)
covey_library(USES core/formats/text LINKS Qt6::Core ${CSV_LIBRARY})
