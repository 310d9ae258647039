covey_tests(USES core/features/select/ranking)
covey_script_tests()
