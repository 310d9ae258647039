covey_tests(
    USES core/base core/engine/data core/engine/states core/features/metamodel core/model/language core/model/progress
        core/model/step core/model/value)
