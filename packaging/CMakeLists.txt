# What `cmake --install` lays out. No file holds the prefix, so an installation can be moved.
# The components are terminal, render, window and server, and energy in src/energy.
set(share ${CMAKE_INSTALL_DATADIR})
set(man ${CMAKE_INSTALL_MANDIR}/man6)

foreach(program starjar starjar-server)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.6.in)
  add_custom_command(
    OUTPUT ${program}.6
    COMMAND ${CMAKE_COMMAND} -D program=$<TARGET_FILE:${program}> -D template=${template}
            -D output=${program}.6 -D version=${PROJECT_VERSION}
            -P ${PROJECT_SOURCE_DIR}/cmake/Manual.cmake
    DEPENDS ${program} ${template} ${PROJECT_SOURCE_DIR}/cmake/Manual.cmake
    VERBATIM)
endforeach()
add_custom_target(manuals ALL DEPENDS starjar.6 starjar-server.6)

# starjar-NAME, with a man page of its own or else one that leads to starjar's.
function(install_program name)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/starjar-${name}.6)
  if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/man/starjar-${name}.6.in)
    file(CONFIGURE OUTPUT ${page} CONTENT ".so man6/starjar.6\n")
  endif()
  install(TARGETS starjar-${name} COMPONENT ${name})
  install(FILES ${page} DESTINATION ${man} COMPONENT ${name})
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME terminal)
install(TARGETS starjar)
# Where file_shipped looks, whatever the other folders are called.
cmake_path(SET shipped NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/starjar)
install(DIRECTORY ../content DESTINATION ${shipped})
install(FILES ../README.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/starjar.6 DESTINATION ${man})
install(FILES completion/starjar.bash DESTINATION ${share}/bash-completion/completions RENAME starjar)
install(FILES completion/_starjar DESTINATION ${share}/zsh/site-functions)
install(FILES completion/starjar.fish DESTINATION ${share}/fish/vendor_completions.d)

install_program(render)

install_program(server)
# The browser's game, if scripts/build-web has made it.
install(DIRECTORY ../build/web DESTINATION ${shipped} COMPONENT server OPTIONAL)
install(FILES starjar-server.service DESTINATION lib/systemd/system COMPONENT server)

if(STARJAR_WINDOW)
  install_program(window)
  install(FILES starjar.desktop DESTINATION ${share}/applications COMPONENT window)
  install(FILES ../assets/jar.svg DESTINATION ${share}/icons/hicolor/scalable/apps
          RENAME starjar.svg COMPONENT window)
endif()
