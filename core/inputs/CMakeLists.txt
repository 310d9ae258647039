pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
covey_library(USES core/supervisor core/team LINKS PkgConfig::XXHASH)
