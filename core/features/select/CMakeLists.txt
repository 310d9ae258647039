covey_library(
    USES core/base core/features/ranking core/features/run core/features/runnable core/features/workspace core/results
    LINKS Qt6::Core)
