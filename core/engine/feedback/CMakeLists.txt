covey_library(USES core/base core/model/agent core/model/code core/model/trace LINKS ${CMAKE_DL_LIBS})
