covey_library(MOC USES core/base core/features/author core/model/language widgets/common widgets/document)

file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/language.md)
list(TRANSFORM page REPLACE ".+" "<file alias=\"docs/language.md\">\\0</file>")
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource>@page@</qresource></RCC>\n" @ONLY)
target_sources(widgets_code PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc)
