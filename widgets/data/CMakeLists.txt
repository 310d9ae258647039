covey_library(MOC
    USES core/base core/features/data core/features/workspace core/model/data widgets/code widgets/common
        widgets/graph widgets/views)
