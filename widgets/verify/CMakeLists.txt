covey_library(MOC
    USES core/base core/base/search core/features/graphviz core/features/run core/features/verify
        core/features/verify/promela core/features/workspace core/model/language core/model/step core/model/value
        core/results widgets/common widgets/views)
