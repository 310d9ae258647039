covey_library(USES core/base core/features/import/text core/model/code LINKS Qt6::Core)
