covey_library(HOT USES core/base core/engine/states)
