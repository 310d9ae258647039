covey_library(USES core/base core/model/agent LINKS Catch2::Catch2 rapidcheck)
# Written to a file, since a path among the flags would spoil the compiler cache for every test.
file(CONFIGURE OUTPUT paths.cpp CONTENT [[
namespace covey::test {
const char* sourceRoot() { return "@PROJECT_SOURCE_DIR@"; }
const char* buildRoot() { return "@PROJECT_BINARY_DIR@"; }
}
]] @ONLY)
target_sources(tests_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/paths.cpp)
