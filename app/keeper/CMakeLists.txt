covey_library(USES core/base)
covey_program(keeper)
# It starts with every worker and every test, and loading the C++ library would take longer than all that it does.
target_link_options(keeper PRIVATE $<$<NOT:$<BOOL:${COVEY_SANITIZERS}>>:-static-libstdc++ -static-libgcc>)
set_target_properties(keeper PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/covey)
