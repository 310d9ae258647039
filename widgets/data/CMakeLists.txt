covey_library(MOC
    USES core/base core/features/data core/features/workspace core/model/data core/runtime/drivers widgets/code
        widgets/common widgets/graph widgets/views)
