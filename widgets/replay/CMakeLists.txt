covey_library(MOC USES core/formats/regression widgets/common)
