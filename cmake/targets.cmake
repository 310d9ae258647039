# Adds those of the named folders that have a CMakeLists.txt; with no names, every such subfolder, or with NESTED
# those at any depth.
function(covey_add_folders)
    cmake_parse_arguments(PARSE_ARGV 0 arg "NESTED" "" "")
    set(folders ${arg_UNPARSED_ARGUMENTS})
    if(arg_NESTED)
        file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
        list(REMOVE_ITEM folders CMakeLists.txt)
    elseif(NOT folders)
        file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    endif()
    list(TRANSFORM folders REPLACE "/CMakeLists.txt" "")
    foreach(folder IN LISTS folders)
        file(GLOB found CONFIGURE_DEPENDS ${folder}/CMakeLists.txt)
        if(found)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()

# The library of core/base is named core_base. .ci/check_includes.py holds a folder's includes to its USES.
function(covey_link target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
    list(TRANSFORM arg_USES REPLACE "/" "_")
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_LINKS})
endfunction()

function(covey_folder_target out)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" name ${folder})
    set(${out} ${name} PARENT_SCOPE)
endfunction()

# covey_library([HOT] [MOC] USES folder... LINKS library...)
# Makes a static library of this folder's sources, main.cpp aside. Only HOT code is worth the build time of -O2.
function(covey_library)
    cmake_parse_arguments(PARSE_ARGV 0 arg "HOT;MOC" "" "USES;LINKS")
    covey_folder_target(name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h *.qrc)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC} AUTORCC ${arg_MOC} LINKER_LANGUAGE CXX)
    if(arg_MOC AND CMAKE_VERSION VERSION_LESS 3.29)
        # Later versions put what moc writes into a unity batch themselves, which spares parsing Qt's headers again.
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${moc} PROPERTIES HEADER_FILE_ONLY ON)
        file(CONFIGURE OUTPUT meta_objects.cpp CONTENT "#include \"${name}_autogen/mocs_compilation.cpp\"\n")
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/meta_objects.cpp PROPERTIES SKIP_AUTOGEN ON)
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/meta_objects.cpp)
    endif()
    if(arg_HOT)
        # In a unity batch g++ would give up inlining even Value's destructor. And a Value that is loaded as one
        # vector, just after its two words were stored, stalls the processor.
        target_compile_options(${name} PRIVATE
            $<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=inline-unit-growth=150 -fno-tree-slp-vectorize>
            $<$<CONFIG:Debug>:-Og>)
    else()
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
    covey_link(${name} USES ${arg_USES} LINKS ${arg_LINKS})
endfunction()

# Makes a program of this folder's main.cpp and its library.
function(covey_program name)
    covey_folder_target(library)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    add_dependencies(programs ${name})
endfunction()

# covey_tests([OWN_MAIN] USES folder... LINKS library...)
# Makes one Catch2 program of this folder's sources, and a CTest test of each *_test.cpp.
function(covey_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "OWN_MAIN" "" "USES;LINKS")
    covey_folder_target(name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    target_compile_options(${name} PRIVATE -O0)
    covey_link(${name} USES tests/support ${arg_USES} LINKS ${arg_LINKS})
    if(NOT arg_OWN_MAIN)
        target_link_libraries(${name} PRIVATE Catch2::Catch2WithMain)
    endif()
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    # Catch2 3 does so by itself.
    if(Catch2_VERSION VERSION_LESS 3)
        set(fail_on_none --warn NoTests)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(stem ${source} NAME_WE)
        add_test(NAME ${folder}/${stem} COMMAND ${name} --filenames-as-tags ${fail_on_none} "[#${stem}]~[.]")
        set_tests_properties(${folder}/${stem} PROPERTIES
            TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1;QT_QPA_PLATFORM=offscreen;${COVEY_SANITIZER_OPTIONS}")
    endforeach()
endfunction()

# Makes a CTest test of each test_*.py here. They use the built programs as a user does; see tests/support/covey.py.
# pytest ends with 5 when a whole file skips.
function(covey_script_tests)
    file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    foreach(script IN LISTS scripts)
        get_filename_component(stem ${script} NAME_WE)
        add_test(NAME ${folder}/${stem} COMMAND ${COVEY_TEST_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${script})
        set_tests_properties(${folder}/${stem} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 5
            ENVIRONMENT "COVEY_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support;${COVEY_SANITIZER_OPTIONS}")
    endforeach()
endfunction()

# Copies files of this folder, keeping their relative paths, into the build tree, for `programs`, and installs them.
function(covey_copy destination)
    covey_folder_target(name)
    foreach(file IN LISTS ARGN)
        add_custom_command(OUTPUT ${destination}/${file} DEPENDS ${file} VERBATIM
            COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${destination}/${file})
        list(APPEND copies ${destination}/${file})
        file(RELATIVE_PATH installed ${PROJECT_BINARY_DIR} ${destination}/${file})
        cmake_path(GET installed PARENT_PATH folder)
        if(file MATCHES "\\.sh$")
            install(PROGRAMS ${file} DESTINATION ${folder})
        else()
            install(FILES ${file} DESTINATION ${folder})
        endif()
    endforeach()
    add_custom_target(${name}_files ALL DEPENDS ${copies})
    add_dependencies(programs ${name}_files)
endfunction()
