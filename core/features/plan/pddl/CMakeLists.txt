covey_library(HOT USES core/base core/features/plan/search)
