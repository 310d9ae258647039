covey_copy(${COVEY_PLUGIN_FOLDER}/process plugin.json)
