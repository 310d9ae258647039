cmake_minimum_required(VERSION 3.25)
project(Covey VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/toolchain.cmake)
include(cmake/libraries.cmake)
include(cmake/targets.cmake)
enable_testing()

# `programs` is all that a user runs; the default target adds the tests.
add_custom_target(programs)
covey_add_folders(core include plugins widgets resources translations app tests)
include(cmake/install.cmake)
