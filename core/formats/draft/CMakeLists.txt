covey_library(USES core/authoring core/supervisor LINKS Qt6::Core)
