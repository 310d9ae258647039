covey_tests(
    USES core/base core/features/history core/features/replay core/features/workspace core/history core/model/agent
        core/model/step core/model/value core/results core/results/recording core/runtime/workers)
