find_library(CSV_LIBRARY csv REQUIRED)
covey_library(HOT USES core/base LINKS Qt6::Core ${CSV_LIBRARY})
