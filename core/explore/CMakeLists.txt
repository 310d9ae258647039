covey_library(HOT USES core/search core/space)
