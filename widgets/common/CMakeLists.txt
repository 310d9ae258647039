covey_library(MOC
    USES core/base core/features/export core/features/export/regression core/features/history core/features/replay
        core/features/workspace core/model/agent core/model/trace core/results
    LINKS Qt6::Widgets Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${resources} ${resources}/icons/* ${resources}/themes/*)
list(TRANSFORM files REPLACE ".+" "<file alias=\"\\0\">${resources}/\\0</file>")
list(JOIN files "\n" files)
file(CONFIGURE OUTPUT look.qrc CONTENT "<RCC><qresource>\n@files@\n</qresource></RCC>\n" @ONLY)
target_sources(widgets_common PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/look.qrc)
