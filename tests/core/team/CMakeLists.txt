covey_tests(USES core/team)
covey_script_tests()
