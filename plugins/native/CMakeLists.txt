covey_copy(${COVEY_PLUGIN_FOLDER}/native plugin.json)
