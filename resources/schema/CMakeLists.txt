covey_copy(${COVEY_DATA_FOLDER}/schema agent.schema.json)
