covey_library(
    USES core/base core/features/author core/features/draft/discovery core/model/agent core/model/language
        core/model/value
    LINKS Qt6::Core)
