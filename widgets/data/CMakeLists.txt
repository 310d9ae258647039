covey_library(MOC
    USES core/base core/engine/data core/engine/data/schema core/engine/data/space core/features/workspace
        core/runtime/drivers widgets/code widgets/common widgets/graph widgets/views)
