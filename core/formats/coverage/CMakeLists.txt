covey_library(USES core/code_coverage core/formats/text LINKS Qt6::Core)
