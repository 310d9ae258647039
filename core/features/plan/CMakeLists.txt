covey_library(
    USES core/base core/features/author core/features/plan/java core/features/plan/pddl core/features/plan/search
        core/features/workspace core/model/agent core/model/language core/model/step core/model/value
        core/runtime/workers)
