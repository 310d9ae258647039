covey_library(USES core/base core/model/step core/model/value)
