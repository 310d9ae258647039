covey_library(MOC USES widgets/common)
