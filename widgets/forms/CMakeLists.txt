covey_library(MOC
    USES core/base core/features/author core/features/draft/discovery core/model/language core/model/value
        widgets/code widgets/common widgets/document)
