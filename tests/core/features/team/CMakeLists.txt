covey_tests(USES core/base core/features/team/protocol)
covey_script_tests()
