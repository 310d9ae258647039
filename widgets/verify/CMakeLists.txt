covey_library(MOC USES core/formats/dot core/formats/promela core/verification widgets/common)
