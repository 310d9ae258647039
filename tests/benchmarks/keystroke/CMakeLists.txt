add_executable(time_keystrokes time_keystrokes.cpp)
covey_link(time_keystrokes USES app/workbench widgets/design widgets/document widgets/shell LINKS Qt6::Test)
target_compile_options(time_keystrokes PRIVATE -O0)
set_target_properties(time_keystrokes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
