covey_script_tests()
