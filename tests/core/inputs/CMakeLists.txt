covey_tests(USES core/inputs)
