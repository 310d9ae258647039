covey_library(USES core/drafting core/inputs core/selection core/suite core/team)
