covey_library(USES core/base core/model/language core/model/value LINKS PkgConfig::RE2)
