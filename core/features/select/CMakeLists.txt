covey_library(
    USES core/base core/features/ranking core/features/run core/features/suite core/features/workspace
    LINKS Qt6::Core)
