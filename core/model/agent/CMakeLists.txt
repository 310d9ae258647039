covey_library(USES core/base core/engine/data core/model/language core/model/value LINKS PkgConfig::RE2)
