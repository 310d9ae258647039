covey_tests(USES app/workbench tests/widgets/support)
