# The library is part of every build, so that it keeps compiling; the programs need clang's libFuzzer.
covey_library(
    USES core/base core/features/plan/java core/features/plan/pddl core/model/agent core/model/language
        core/model/trace core/model/value)
option(COVEY_FUZZ "Build the fuzzers; see the fuzz preset" OFF)
if(COVEY_FUZZ)
    add_custom_target(fuzzers)
    foreach(name expressions traces javadoc pddl)
        add_executable(fuzz_${name} main.cpp)
        target_compile_definitions(fuzz_${name} PRIVATE COVEY_FUZZ_TARGET=${name})
        target_link_libraries(fuzz_${name} PRIVATE tests_fuzz)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz_${name})
    endforeach()
endif()
