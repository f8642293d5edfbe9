# The pages' style sheet, script and pictures are compiled in, so that the server needs no files for
# them. The screenshots are the README's, which scripts/screenshots renews.
set(shots ${PROJECT_SOURCE_DIR}/docs/images)
set(page_assets ${CMAKE_CURRENT_LIST_DIR}/style.css ${CMAKE_CURRENT_LIST_DIR}/copy.js
                ${PROJECT_SOURCE_DIR}/assets/jar.svg
                ${shots}/kitchen.png ${shots}/map.png ${shots}/factory.png ${shots}/puzzle.png)
add_custom_command(
  OUTPUT page_assets.h
  COMMAND ${CMAKE_COMMAND} "-Dfiles=${page_assets}" -D output=page_assets.h
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${page_assets} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)
target_sources(server PRIVATE page_assets.h)

# Browsers keep the style sheet, so its address changes with it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/style.css)
file(MD5 ${CMAKE_CURRENT_LIST_DIR}/style.css digest)
string(SUBSTRING ${digest} 0 8 digest)
file(CONFIGURE OUTPUT style_version.h CONTENT "#define STYLE_VERSION \"${digest}\"\n")
