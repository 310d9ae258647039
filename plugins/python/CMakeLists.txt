covey_copy(${COVEY_PLUGIN_FOLDER}/python plugin.json)
