covey_library(USES widgets/common)
