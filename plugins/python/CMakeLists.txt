# Any Python's headers do, since the stable ABI is the same in all. Debian's come from python3-dev.
pkg_check_modules(PYTHON3 REQUIRED python3)
covey_library(HOT USES core/base core/model/step core/model/value plugins/common)
target_include_directories(plugins_python SYSTEM PUBLIC ${PYTHON3_INCLUDE_DIRS})
target_compile_definitions(plugins_python PUBLIC Py_LIMITED_API=0x030A0000)

add_library(covey-python-engine MODULE main.cpp)
set_target_properties(covey-python-engine PROPERTIES PREFIX "" OUTPUT_NAME covey_engine SUFFIX .abi3.so)
target_link_libraries(covey-python-engine PRIVATE plugins_python)
covey_plugin_output(covey-python-engine covey_worker.py covey_background.py covey_meter.py covey_probes.py)
