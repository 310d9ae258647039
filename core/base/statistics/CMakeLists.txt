covey_library(HOT)
