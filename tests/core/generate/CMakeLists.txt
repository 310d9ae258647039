covey_tests(USES core/workspace)
covey_script_tests()
