covey_tests(USES core/workspace)
