covey_library(MOC
    USES core/base core/features/author core/features/draft core/features/draft/discovery core/features/team
        core/features/verify core/features/workspace core/model/progress core/model/value core/results/team
        widgets/canvas widgets/code widgets/common widgets/document widgets/forms)
