covey_tests(
    USES core/base core/engine/data core/engine/states core/engine/states/ranges core/features/metamodel
        core/model/language core/model/step core/model/value)
