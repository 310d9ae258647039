covey_library(USES app/header_reader/common core/base core/model/value LINKS ${LIBCLANG} PkgConfig::RE2)
target_include_directories(app_header_reader_classes SYSTEM PRIVATE ${LIBCLANG_INCLUDE})
