covey_library(USES core/drafting core/selection core/suite core/team)
