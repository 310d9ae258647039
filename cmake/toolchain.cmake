set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(COVEY_PLUGIN_FOLDER ${PROJECT_BINARY_DIR}/lib/covey/plugins)
set(COVEY_DATA_FOLDER ${PROJECT_BINARY_DIR}/share/covey)

# The engine is loaded into users' programs, and must export nothing there.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Assertions guard our own invariants, and stay on.
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_CXX_FLAGS_DEBUG -g1)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 raises these inside the standard library.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized $<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage> -Wno-array-bounds)
    # By default g++ collects its garbage from 128 MB on, which takes a quarter of a unity batch's time.
    add_compile_options(--param=ggc-min-heapsize=1048576)
endif()
add_link_options(LINKER:--as-needed)
add_compile_definitions(QT_NO_KEYWORDS)
# The moc of Qt 6.4 cannot parse <concepts>, unless a Qt header came first.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
include_directories(${PROJECT_SOURCE_DIR})

set(COVEY_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")
if(COVEY_SANITIZERS)
    add_compile_options(-fsanitize=${COVEY_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${COVEY_SANITIZERS})
    # For the tests, in which it is Covey that tells of a target's crash.
    set(COVEY_SANITIZER_OPTIONS ASAN_OPTIONS=handle_segv=0
        TSAN_OPTIONS=handle_segv=0:report_signal_unsafe=0:suppressions=${PROJECT_SOURCE_DIR}/tests/support/thread_sanitizer.txt)
endif()
if(COVEY_SANITIZERS STREQUAL "thread")
    add_link_options($<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/cmake/plain_fork.cpp>)
endif()

option(COVEY_COVERAGE "Count the lines of core that run; see ./dev coverage" OFF)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()
