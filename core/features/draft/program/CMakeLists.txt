covey_library(
    USES core/base core/features/draft/discovery core/model/value core/runtime/compile
    LINKS PkgConfig::RE2)
