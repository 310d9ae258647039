covey_tests(USES core/authoring)
