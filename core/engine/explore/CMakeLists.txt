covey_library(HOT
    USES core/base core/base/search core/engine/feedback core/engine/states core/model/agent core/model/language
        core/model/progress core/model/step core/model/value)
