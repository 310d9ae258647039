file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} example/*)
covey_copy(${COVEY_DATA_FOLDER}/team slurm-array.sh ${files})
