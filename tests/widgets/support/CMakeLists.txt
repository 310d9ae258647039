covey_library(USES widgets/common tests/support LINKS Qt6::Test)
