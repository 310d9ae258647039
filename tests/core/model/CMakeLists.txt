covey_tests(
    USES core/base core/base/statistics core/engine/explore core/model/agent core/model/code core/model/language
        core/model/step core/model/trace core/model/value)
