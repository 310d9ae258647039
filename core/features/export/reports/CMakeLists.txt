covey_library(
    USES core/base core/features/graphviz core/features/import/coverage core/features/workspace core/model/code
        core/model/trace core/model/value core/results
    LINKS Qt6::Core)
