covey_library(USES core/authoring core/formats/coverage core/formats/ecore core/formats/java core/formats/pddl core/formats/series core/quality core/suite core/trends)
