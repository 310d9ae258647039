covey_library(
    USES core/base core/features/ranking core/features/workspace core/history core/model/code core/model/value
        core/results)
