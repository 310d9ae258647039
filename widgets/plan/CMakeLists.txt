covey_library(MOC
    USES core/base core/features/plan core/features/plan/search core/features/replay core/features/workspace
        core/model/trace widgets/code widgets/common)
