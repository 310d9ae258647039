covey_library(
    USES core/base core/engine/worker core/features/draft/c_calls core/features/draft/discovery core/model/agent
        core/model/language core/model/trace core/model/value core/runtime/workers
    LINKS PkgConfig::RE2 Qt6::Core)
