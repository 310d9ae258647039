# Debian's Python modules belong to Debian's interpreter, which may not be the first on the PATH.
find_program(COVEY_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
covey_add_folders()
