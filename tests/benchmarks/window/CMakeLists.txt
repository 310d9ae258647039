add_executable(window_benchmark main.cpp)
set_target_properties(window_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_compile_options(window_benchmark PRIVATE -O0)
covey_link(window_benchmark
    USES app/workbench core/base core/base/statistics core/features/run core/features/workspace widgets/views)
