covey_library(MOC
    USES core/base/statistics core/model/progress core/model/step core/model/trace core/model/value core/results
        widgets/common
    LINKS Qt6::Charts)
