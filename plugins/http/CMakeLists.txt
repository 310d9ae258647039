covey_copy(${COVEY_PLUGIN_FOLDER}/http plugin.json)
