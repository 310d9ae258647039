covey_library(USES core/language)
