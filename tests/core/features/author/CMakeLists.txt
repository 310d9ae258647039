covey_tests(USES core/base core/features/author core/model/value)
