covey_library(MOC USES widgets/document)
