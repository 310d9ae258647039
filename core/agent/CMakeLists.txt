covey_library(USES core/generate LINKS PkgConfig::RE2)
