covey_tests(USES core/explore core/shrink)
