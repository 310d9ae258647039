covey_tests(USES core/base core/base/search)
