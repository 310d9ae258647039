pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
covey_library(
    USES core/base core/model/agent core/model/code core/model/value core/results/team core/runtime/compile
    LINKS PkgConfig::XXHASH Qt6::Core)
