covey_library(HOT USES core/value LINKS PkgConfig::RE2)
