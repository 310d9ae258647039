covey_tests(USES core/runtime/inputs)
