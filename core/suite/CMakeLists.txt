covey_library(USES core/formats/test_reports core/selection)
