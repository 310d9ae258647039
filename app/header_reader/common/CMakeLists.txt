covey_library(USES core/base LINKS ${LIBCLANG} ${CMAKE_DL_LIBS} PkgConfig::RE2)
target_include_directories(app_header_reader_common SYSTEM PUBLIC ${LIBCLANG_INCLUDE})
