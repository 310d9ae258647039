covey_library(USES core/engine/data/graph core/engine/data/schema core/engine/data/space core/model/value)
