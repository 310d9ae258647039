covey_library(
    USES core/base core/engine/data core/features/author core/features/draft/discovery core/features/draft/graphwalker
        core/features/draft/openapi core/model/agent core/model/value core/runtime/drivers core/runtime/workers
    LINKS Qt6::Core)
covey_copy(${PROJECT_BINARY_DIR}/lib/covey/discovery python_module.py python_draws.py python_effects.py python_usage.py)
