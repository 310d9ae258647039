covey_library(
    USES core/base core/engine/data/documents core/engine/data/models core/engine/data/schema core/engine/data/space
        core/model/agent core/model/data core/model/value)
