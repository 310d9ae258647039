covey_library(USES core/formats/series core/trends)
covey_library(USES core/history core/authoring core/formats/java core/formats/pddl)
