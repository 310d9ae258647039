covey_library(
    USES core/base core/engine/feedback core/model/agent core/model/code core/model/step
    LINKS ${CMAKE_DL_LIBS})
