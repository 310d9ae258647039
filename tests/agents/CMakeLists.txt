# Covey tests Covey: this library hands the history and the document to the agents beside it.
add_library(covey_itself MODULE binding.cpp)
covey_link(covey_itself USES core/base core/history widgets/document)
target_include_directories(covey_itself PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(covey_itself PRIVATE -O0)
set_target_properties(covey_itself PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
covey_script_tests()
