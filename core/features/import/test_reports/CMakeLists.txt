covey_library(HOT USES core/base core/features/import/text core/history core/results LINKS Qt6::Core)
