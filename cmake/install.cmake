# What `cmake --install` and the Debian package hold. The programs find their files relative to themselves, so an
# install has the layout of the build folder, and may be moved. covey_copy() installs its own files.

function(covey_install_binary target)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "EXECUTABLE")
        get_target_property(folder ${target} RUNTIME_OUTPUT_DIRECTORY)
    elseif(type MATCHES "MODULE_LIBRARY|SHARED_LIBRARY")
        get_target_property(folder ${target} LIBRARY_OUTPUT_DIRECTORY)
    else()
        return()
    endif()
    file(RELATIVE_PATH folder ${PROJECT_BINARY_DIR} ${folder})
    if(NOT folder MATCHES "^share/(.*)")
        install(TARGETS ${target} DESTINATION ${folder})
        return()
    endif()
    # An example's machine code may not lie in share/. As a plain file it keeps the symbols that its stacks show.
    set(home lib/${CMAKE_MATCH_1})
    file(RELATIVE_PATH way /${folder} /${home})
    set(name $<TARGET_FILE_NAME:${target}>)
    if(type STREQUAL "EXECUTABLE")
        install(PROGRAMS $<TARGET_FILE:${target}> DESTINATION ${home})
    else()
        install(FILES $<TARGET_FILE:${target}> DESTINATION ${home})
    endif()
    install(CODE "set(folder \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${folder}\")
        file(MAKE_DIRECTORY \"\${folder}\")
        file(CREATE_LINK ${way}/${name} \"\${folder}/${name}\" SYMBOLIC)
        list(APPEND CMAKE_INSTALL_MANIFEST_FILES \"\${CMAKE_INSTALL_PREFIX}/${folder}/${name}\")")
endfunction()

get_target_property(parts programs MANUALLY_ADDED_DEPENDENCIES)
foreach(part IN LISTS parts)
    covey_install_binary(${part})
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/include/covey DESTINATION include)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/cmake/Covey DESTINATION lib/cmake)
install(DIRECTORY docs DESTINATION share/doc/covey PATTERN __pycache__ EXCLUDE PATTERN .covey EXCLUDE)
install(FILES README.md ARCHITECTURE.md CONTRIBUTING.md LICENSE DESTINATION share/doc/covey)

set(COVEY_MAINTAINER "The Covey authors <covey@packages.invalid>" CACHE STRING "Who answers for the Debian package")
string(TIMESTAMP COVEY_PACKAGE_DATE "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(resources/debian/changelog.in changelog @ONLY)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME covey)
set(CPACK_PACKAGE_CONTACT ${COVEY_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench and command line for tests that choose their next step")
set(CPACK_PACKAGE_DESCRIPTION "\
A test agent explores real C, C++, Python, Node, HTTP or command-line software
toward a coverage goal, finds failures that sit deep in a call sequence, and
shrinks them. The workbench designs agents and shows them at work; the command
line runs them in continuous integration.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/stage_debian.cmake)
set(CPACK_COVEY_SOURCE ${PROJECT_SOURCE_DIR})
set(CPACK_COVEY_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time, and so is hidden from dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.10), qt6-qpa-plugins, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "binutils, ca-certificates, fonts-inter, fonts-jetbrains-mono, git, graphviz, libc6-dev, \
libclang-common-14-dev, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, default-jdk-headless, g++, gdb, nodejs")
include(CPack)
