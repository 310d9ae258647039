covey_library(USES core/base core/features/plan/search core/model/value)
