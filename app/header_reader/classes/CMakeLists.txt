covey_library(USES core/base core/model/value LINKS ${LIBCLANG} PkgConfig::RE2)
target_include_directories(app_header_reader_classes SYSTEM PRIVATE ${LIBCLANG_INCLUDE})
covey_program(covey-read-classes)
set_target_properties(covey-read-classes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/covey/discovery)
