covey_tests(USES core/trends)
