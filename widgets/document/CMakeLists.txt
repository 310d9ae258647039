covey_library(MOC USES core/base core/features/author core/features/workspace core/model/agent widgets/common)
