covey_library(MOC USES core/base core/features/workspace widgets/common widgets/document)
