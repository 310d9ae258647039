covey_library(MOC USES core/base core/features/author widgets/common widgets/document widgets/graph)
