find_library(CCTZ cctz REQUIRED)
covey_library(HOT USES core/value LINKS PkgConfig::RE2 ${CCTZ})
