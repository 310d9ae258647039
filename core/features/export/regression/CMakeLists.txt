covey_library(
    USES core/base core/model/agent core/model/language core/model/step core/model/value core/runtime/c_interface
        core/runtime/compile core/runtime/drivers
    LINKS PkgConfig::RE2)

# Each runtime becomes a string literal.
file(GLOB runtimes CONFIGURE_DEPENDS runtimes/*.in)
foreach(runtime ${runtimes})
    file(READ ${runtime} text)
    get_filename_component(name ${runtime} NAME_WE)
    file(CONFIGURE OUTPUT ${name}_runtime.inc CONTENT "R\"runtime(@text@)runtime\"\n" @ONLY)
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${runtimes})
target_include_directories(core_features_export_regression PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
