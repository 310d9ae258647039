covey_library(USES core/base core/results/team)
