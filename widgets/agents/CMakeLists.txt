covey_library(MOC
    USES core/features/author core/features/draft core/features/draft/discovery widgets/common widgets/document)
