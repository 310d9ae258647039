covey_library(
    USES core/base core/features/run core/features/select/ranking core/features/suite core/features/workspace
    LINKS Qt6::Core)
