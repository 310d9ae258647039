covey_library(
    USES core/base core/features/workspace core/model/agent core/model/language core/model/value
    LINKS Qt6::Core)
