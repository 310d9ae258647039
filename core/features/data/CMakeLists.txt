covey_library(
    USES core/base core/engine/data core/features/metamodel core/features/workspace core/model/data
    LINKS Qt6::Core)
