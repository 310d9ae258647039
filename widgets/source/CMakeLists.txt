covey_library(MOC USES core/history core/model/code widgets/common)
