covey_library(USES core/base core/features/import/text LINKS Qt6::Core)
