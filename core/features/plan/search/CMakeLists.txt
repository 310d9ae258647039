covey_library(HOT USES core/base core/engine/states core/model/step core/model/trace)
