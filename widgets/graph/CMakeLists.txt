covey_library(MOC USES core/base core/features/graphviz core/model/progress core/results widgets/common)
