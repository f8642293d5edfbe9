# The pages' style sheet, script and picture are compiled in, so that the server needs no files for them.
set(page_assets "")
foreach(path ${CMAKE_CURRENT_LIST_DIR}/style.css ${CMAKE_CURRENT_LIST_DIR}/copy.js
             ${PROJECT_SOURCE_DIR}/assets/jar.svg)
  cmake_path(GET path FILENAME name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  string(MAKE_C_IDENTIFIER asset_${name} symbol)
  string(APPEND page_assets "static const unsigned char ${symbol}[] = {${bytes}};\n")
endforeach()
file(CONFIGURE OUTPUT page_assets.h CONTENT "${page_assets}")

# Browsers keep the style sheet, so its address changes with it.
file(MD5 ${CMAKE_CURRENT_LIST_DIR}/style.css digest)
string(SUBSTRING ${digest} 0 8 digest)
file(CONFIGURE OUTPUT style_version.h CONTENT "#define STYLE_VERSION \"${digest}\"\n")
