covey_library(
    USES core/base core/engine/explore core/engine/states core/engine/states/ranges core/model/agent
        core/model/language core/model/step core/model/value)
