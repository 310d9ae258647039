covey_library(USES core/base core/base/search)
