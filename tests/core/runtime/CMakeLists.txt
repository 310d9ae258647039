covey_tests(USES core/base core/results core/runtime/drivers core/runtime/inputs core/runtime/workers)
