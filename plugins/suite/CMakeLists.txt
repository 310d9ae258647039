covey_copy(${COVEY_PLUGIN_FOLDER}/suite plugin.json covey_pytest.py)
