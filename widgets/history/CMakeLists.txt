covey_library(MOC
    USES core/base core/features/author core/features/export core/features/import core/features/import/test_reports
        core/features/replay core/features/select core/features/select/ranking core/history core/results
        widgets/common widgets/source)
