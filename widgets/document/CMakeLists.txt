covey_library(MOC
    USES core/base core/features/author core/features/metamodel core/features/workspace core/model/agent
        core/runtime/drivers widgets/common)
