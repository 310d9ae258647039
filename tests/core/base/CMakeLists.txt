covey_tests(USES core/base/search)
