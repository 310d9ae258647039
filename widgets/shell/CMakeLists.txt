covey_library(MOC USES core/features/workspace core/runtime/drivers widgets/common widgets/document)
