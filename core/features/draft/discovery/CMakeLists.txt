covey_library(
    USES core/base core/features/author core/model/agent core/model/value core/runtime/drivers
    LINKS Qt6::Core)
