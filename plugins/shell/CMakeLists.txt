covey_library(USES plugins/common)
add_executable(covey-shell-worker main.cpp)
target_link_libraries(covey-shell-worker PRIVATE plugins_shell)
covey_plugin_output(covey-shell-worker)
