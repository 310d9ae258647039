covey_tests(USES core/timing)
