find_library(CCTZ cctz REQUIRED)
covey_library(HOT USES core/base core/model/value LINKS PkgConfig::RE2 ${CCTZ})
