covey_tests(USES core/features/ranking)
covey_script_tests()
