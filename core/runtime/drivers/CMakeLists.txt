covey_library(
    USES core/base core/engine/data/schema core/model/agent core/model/value core/results core/runtime/c_interface
        core/runtime/compile
    LINKS Qt6::Core)
