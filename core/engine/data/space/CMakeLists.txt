covey_library(USES core/base core/engine/data/schema core/model/data core/model/language core/model/value)
