covey_tests(USES core/selection)
covey_script_tests()
