# On Windows, windows/FILE.c takes the place of FILE.c.
file(GLOB for_windows CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} windows/*.c)
if(WIN32)
  list(TRANSFORM for_windows REPLACE windows/ "" OUTPUT_VARIABLE left_out)
  list(APPEND left_out sockets.c windows/no_terminal.c windows/start.c)
else()
  set(left_out ${for_windows})
endif()
if(STARJAR_BROWSER OR NOT STARJAR_WINDOW)
  list(APPEND left_out desktop.c)
endif()
starjar_layer(platform USES base $<TARGET_NAME_IF_EXISTS:Threads::Threads> HIDES ${CMAKE_DL_LIBS}
              EXCEPT ${left_out})

if(WIN32)
  target_link_libraries(platform PUBLIC from_source::musl PRIVATE bcrypt)

  set(icon ${CMAKE_BINARY_DIR}/starjar.ico)
  set(jar ${PROJECT_SOURCE_DIR}/assets/jar.svg)
  foreach(size 16 24 32 48 64 256)
    list(APPEND draw COMMAND rsvg-convert -w ${size} -h ${size} -o ${size}.png ${jar})
    list(APPEND pictures --raw=${size}.png)
  endforeach()
  add_custom_command(OUTPUT ${icon} ${draw} COMMAND icotool -c -o ${icon} ${pictures} DEPENDS ${jar})
  configure_file(windows/starjar.rc.in starjar.rc @ONLY)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/starjar.rc PROPERTIES OBJECT_DEPENDS
                              "${icon};${CMAKE_CURRENT_SOURCE_DIR}/windows/starjar.manifest")

  # Nothing calls these, so every program takes them as objects.
  add_library(windows_program OBJECT windows/start.c ${CMAKE_CURRENT_BINARY_DIR}/starjar.rc ${icon})
  target_include_directories(windows_program PRIVATE ..)
  target_link_libraries(platform INTERFACE $<TARGET_OBJECTS:windows_program>)
  add_dependencies(platform windows_program)
endif()
