covey_library(MOC USES core/base core/model/progress widgets/common)
