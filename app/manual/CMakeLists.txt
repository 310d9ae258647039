# A program for the build alone: it writes the man page and the shell completions from the table of subcommands.
covey_library(USES app/cli core/base)
add_executable(covey-write-manual main.cpp)
target_link_libraries(covey-write-manual PRIVATE app_manual)
set_target_properties(covey-write-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(share ${PROJECT_BINARY_DIR}/share)
set(files man/man1/covey.1 man/man1/covey-workbench.1 bash-completion/completions/covey zsh/site-functions/_covey
    fish/vendor_completions.d/covey.fish)
foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY ${share}/${folder})
    install(FILES ${share}/${file} DESTINATION share/${folder})
endforeach()
list(TRANSFORM files PREPEND ${share}/)
add_custom_command(OUTPUT ${files} DEPENDS covey-write-manual COMMAND covey-write-manual ${PROJECT_VERSION} ${files} VERBATIM)
add_custom_target(app_manual_files ALL DEPENDS ${files})
add_dependencies(programs app_manual_files)
