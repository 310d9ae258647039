covey_library(USES core/base core/engine/data/schema core/model/value)
