covey_library(MOC USES widgets/common core/formats/regression)
