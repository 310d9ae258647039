add_executable(time_pages time_pages.cpp)
covey_link(time_pages USES app/workbench widgets/history widgets/replay widgets/views)
target_compile_options(time_pages PRIVATE -O0)
set_target_properties(time_pages PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
