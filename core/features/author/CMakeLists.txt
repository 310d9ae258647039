covey_library(
    USES core/base core/features/workspace core/model/agent core/model/language core/model/value core/runtime/drivers
    LINKS Qt6::Core)
