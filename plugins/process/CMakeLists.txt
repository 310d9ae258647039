covey_library(USES core/base core/model/value plugins/common)
add_executable(covey-process-worker main.cpp)
target_link_libraries(covey-process-worker PRIVATE plugins_process)
covey_plugin_output(covey-process-worker)
