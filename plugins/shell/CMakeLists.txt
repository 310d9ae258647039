covey_library(USES core/base core/model/value plugins/common)
add_executable(covey-shell-worker main.cpp)
target_link_libraries(covey-shell-worker PRIVATE plugins_shell)
covey_plugin_output(covey-shell-worker)
