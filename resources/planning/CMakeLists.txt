covey_copy(${COVEY_DATA_FOLDER}/planning Uploader.java)
