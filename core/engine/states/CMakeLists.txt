covey_library(HOT
    USES core/base core/model/agent core/model/language core/model/progress core/model/step core/model/trace
        core/model/value)
