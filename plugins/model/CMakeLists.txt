add_executable(covey-model-worker main.cpp)
set_target_properties(covey-model-worker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${COVEY_PLUGIN_FOLDER}/model)
covey_link(covey-model-worker USES core/engine/worker)
add_dependencies(programs covey-model-worker)
