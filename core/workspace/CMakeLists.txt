covey_library(USES core/authoring core/formats/benchmarks core/formats/coverage core/formats/ecore core/formats/java
    core/formats/pddl core/formats/regression core/formats/series core/formats/test_reports core/quality core/selection core/suite core/trends)
