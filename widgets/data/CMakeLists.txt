covey_library(MOC USES widgets/code)
