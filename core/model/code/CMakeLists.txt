covey_library(USES core/base core/model/progress core/model/trace)
