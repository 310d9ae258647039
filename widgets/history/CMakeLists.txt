covey_library(MOC
    USES core/base core/features/author core/features/history core/features/import core/features/ranking
        core/features/replay core/features/select core/features/suite core/results widgets/common widgets/source
        widgets/views)
