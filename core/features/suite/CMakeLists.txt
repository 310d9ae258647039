covey_library(
    USES core/base core/engine/feedback/code core/features/import/test_reports core/features/ranking
        core/features/runnable core/history core/model/agent core/model/code core/model/step core/results
        core/runtime/drivers core/runtime/workers
    LINKS Qt6::Core)
