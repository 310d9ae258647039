covey_library(USES core/base core/engine/data/schema core/engine/data/space core/model/value)
