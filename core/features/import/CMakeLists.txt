covey_library(
    USES core/base core/features/import/benchmarks core/features/import/coverage core/features/import/test_reports
        core/features/import/text core/features/ranking core/features/workspace core/history core/model/code
        core/results
    LINKS Qt6::Core)
