# With these, the build folder serves other projects as a CMake prefix.
configure_file(covey/target.hpp ${PROJECT_BINARY_DIR}/include/covey/target.hpp COPYONLY)
configure_file(covey/calls.hpp ${PROJECT_BINARY_DIR}/include/covey/calls.hpp COPYONLY)
configure_file(covey/exports.h ${PROJECT_BINARY_DIR}/include/covey/exports.h COPYONLY)
configure_file(CoveyConfig.cmake ${PROJECT_BINARY_DIR}/lib/cmake/Covey/CoveyConfig.cmake COPYONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/lib/cmake/Covey/CoveyConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion)
