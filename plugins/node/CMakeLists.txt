covey_copy(${COVEY_PLUGIN_FOLDER}/node plugin.json)
