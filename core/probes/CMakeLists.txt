covey_library(USES core/code_coverage core/explore LINKS ${CMAKE_DL_LIBS})
