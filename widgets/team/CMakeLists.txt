covey_library(MOC
    USES core/base core/features/ranking core/features/team core/features/team/protocol core/features/workspace
        core/results/team widgets/common widgets/document widgets/graph widgets/views)
