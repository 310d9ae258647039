covey_library(MOC USES widgets/source)
