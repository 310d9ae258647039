covey_tests(
    USES core/base core/base/statistics core/features/timing core/features/timing/trends core/model/agent
        core/model/trace)
