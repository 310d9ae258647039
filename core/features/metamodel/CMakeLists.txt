covey_library(USES core/base core/engine/data core/model/agent core/model/data core/model/value LINKS Qt6::Core)
