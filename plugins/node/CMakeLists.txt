# Node-API is the same in every Node, so the headers of any will do.
find_program(COVEY_NODE node)
file(REAL_PATH "${COVEY_NODE}" node)
find_path(COVEY_NODE_HEADERS node_api.h HINTS ${node}/../../include PATH_SUFFIXES node nodejs/src REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS context)

covey_library(HOT USES core/model/step core/model/value plugins/common LINKS Boost::context)
target_include_directories(plugins_node SYSTEM PUBLIC ${COVEY_NODE_HEADERS})

add_library(covey-node-engine MODULE main.cpp)
set_target_properties(covey-node-engine PROPERTIES PREFIX "" OUTPUT_NAME engine SUFFIX .node)
target_link_libraries(covey-node-engine PRIVATE plugins_node)
covey_plugin_output(covey-node-engine worker.cjs channel.cjs operations.cjs load.cjs source_literals.cjs
    closures.cjs declarations.cjs describe.cjs discover.cjs effects.cjs examples.cjs exports.cjs guesses.cjs jsdoc.cjs
    language.cjs literals.cjs members.cjs package_files.cjs readme.cjs remarks.cjs signatures.cjs source.cjs tokens.cjs
    types.cjs ${PROJECT_SOURCE_DIR}/core/features/draft/sample_texts.json)
