covey_library(USES core/features/draft/discovery)
