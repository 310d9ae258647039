covey_tests(USES core/base core/engine/states core/engine/states/ranges core/model/step core/model/value)
