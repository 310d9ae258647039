covey_library(
    USES core/base core/base/search core/engine/data/documents core/engine/data/models core/engine/data/schema
        core/engine/data/space core/model/value)
