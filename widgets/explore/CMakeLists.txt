covey_library(MOC USES widgets/source core/formats/regression)
