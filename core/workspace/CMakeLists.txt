covey_library(USES core/formats/series core/trends)
