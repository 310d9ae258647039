covey_library(USES core/formats/draft core/formats/graphwalker core/formats/openapi core/workspace)
covey_copy(${PROJECT_BINARY_DIR}/lib/covey/discovery python_module.py python_draws.py python_effects.py python_usage.py)
