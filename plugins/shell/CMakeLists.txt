covey_copy(${COVEY_PLUGIN_FOLDER}/shell plugin.json)
