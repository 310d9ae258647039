covey_library(HOT
    USES core/base core/engine/states/ranges core/model/agent core/model/language core/model/progress core/model/step
        core/model/trace core/model/value)
