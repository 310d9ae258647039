find_package(yaml-cpp REQUIRED)
covey_library(
    USES core/base core/engine/data core/engine/data/schema core/features/draft/discovery core/features/import/text
        core/model/language core/model/value
    LINKS yaml-cpp Qt6::Core)
