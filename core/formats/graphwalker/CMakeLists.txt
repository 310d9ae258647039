covey_library(USES core/formats/draft LINKS Qt6::Core)
