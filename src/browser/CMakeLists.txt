# The browser's front end, which scripts/build-web builds and makes into a site. The folders here
# that are named after layers hold those layers' files for the browser: see cmake/Layer.cmake.

# Every function in page.h is imported from the page's scripts.
file(READ page.h text)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.h)
string(REGEX MATCHALL "page_[a-z_]+\\(" names "${text}")
list(TRANSFORM names REPLACE "(.*)\\(" "\\1: function() { return Module.page.\\1(...arguments) }")
list(JOIN names ",\n" names)
set(imports ${CMAKE_CURRENT_BINARY_DIR}/imports.js)
file(CONFIGURE OUTPUT ${imports} CONTENT "mergeInto(LibraryManager.library, {\n@names@\n});\n" @ONLY)

# For the game and for tests: those imports, and the content where file_shipped looks.
file(GLOB_RECURSE content CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*)
add_library(browser INTERFACE)
target_link_options(browser INTERFACE --js-library=${imports}
  "SHELL:--embed-file \"${PROJECT_SOURCE_DIR}/content@/game/content\""
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,UTF8ToString,stringToUTF8,allocateUTF8)
set_property(TARGET browser PROPERTY INTERFACE_LINK_DEPENDS ${imports} ${content})

# As much of the command line as starts a game or draws a design.
set(gate ${CMAKE_BINARY_DIR}/layers/cli)
file(MAKE_DIRECTORY ${gate})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/cli ${gate}/cli SYMBOLIC)
add_library(cli STATIC ../cli/cli.c ../cli/design_file.c ../cli/launch.c)
target_include_directories(cli PUBLIC ${gate})
target_link_libraries(cli PUBLIC host ui)

# The page calls browser.h. `main` is starjar-render's, for a Web Worker that draws a picture.
add_executable(starjar browser.c ../cli/render_main.c)
set_target_properties(starjar PROPERTIES SUFFIX .js)
target_link_libraries(starjar PRIVATE browser cli art sound)

# What the site needs from here, compressed.
set(files ${CMAKE_BINARY_DIR}/starjar.wasm.gz)
add_custom_command(OUTPUT ${files} COMMAND gzip --keep --force --no-name starjar.wasm
                   DEPENDS starjar WORKING_DIRECTORY ${CMAKE_BINARY_DIR})
foreach(weight Regular SemiBold Bold ExtraBold)
  set(font /usr/share/fonts/opentype/inter/Inter-${weight}.otf)
  list(APPEND files ${CMAKE_BINARY_DIR}/Inter-${weight}.woff2)
  add_custom_command(OUTPUT ${CMAKE_BINARY_DIR}/Inter-${weight}.woff2
                     COMMAND ${CMAKE_COMMAND} -E copy ${font} .
                     COMMAND woff2_compress Inter-${weight}.otf >/dev/null 2>&1
                     DEPENDS ${font} WORKING_DIRECTORY ${CMAKE_BINARY_DIR})
endforeach()
add_custom_target(browser_files DEPENDS ${files})
