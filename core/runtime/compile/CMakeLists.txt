pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
covey_library(USES core/base LINKS PkgConfig::XXHASH)
covey_program(builder)
set_target_properties(builder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/covey)
