# A program of its own, since loading libclang would slow every start of the other two.
file(GLOB llvm_folders /usr/lib/llvm-*)
find_path(LIBCLANG_INCLUDE clang-c/Index.h HINTS ${llvm_folders} PATH_SUFFIXES include REQUIRED)
find_library(LIBCLANG clang HINTS ${LIBCLANG_INCLUDE}/../lib REQUIRED)
covey_library(
    USES app/header_reader/classes app/header_reader/common core/base core/features/draft/c_calls core/model/language
        core/model/value
    LINKS ${LIBCLANG} ${CMAKE_DL_LIBS} PkgConfig::RE2)
target_include_directories(app_header_reader SYSTEM PRIVATE ${LIBCLANG_INCLUDE})
covey_program(covey-read-header)
target_link_options(covey-read-header PRIVATE LINKER:--export-dynamic-symbol=__asan_default_options)
set_target_properties(covey-read-header PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/covey/discovery)
covey_add_folders()
