covey_library(MOC
    USES core/base core/features/author core/features/draft core/features/draft/discovery core/features/draft/learn
        core/features/team core/features/verify core/features/workspace core/model/language core/model/progress
        core/model/value core/results/team widgets/canvas widgets/code widgets/common widgets/document widgets/forms)
