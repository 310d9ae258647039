covey_library(MOC USES core/features/history core/model/code core/results widgets/common)
