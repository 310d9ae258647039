add_executable(time_negotiation time_negotiation.cpp)
covey_link(time_negotiation USES core/base core/features/team/protocol)
target_compile_options(time_negotiation PRIVATE -Og)
set_target_properties(time_negotiation PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
