covey_library(HOT
    USES core/base core/engine/data core/engine/explore core/engine/feedback/code core/engine/mirror
        core/engine/states core/model/agent core/model/code core/model/language core/model/progress core/model/step
        core/model/trace core/model/value)
