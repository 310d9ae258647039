covey_library(USES tests/support widgets/common LINKS Qt6::Test)
