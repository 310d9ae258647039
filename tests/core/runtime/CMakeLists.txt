covey_tests(USES core/base core/runtime/drivers core/runtime/inputs core/runtime/workers)
