# The game for Windows and for any Linux, which carries its libraries, fonts and dictionary. The
# folders here that are named after layers hold those layers' files: see cmake/Layer.cmake.
target_link_libraries(art PRIVATE from_source::harfbuzz from_source::fribidi)
target_link_libraries(base PUBLIC m)

set(fonts /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf)
foreach(weight Regular SemiBold Bold ExtraBold)
  list(APPEND fonts /usr/share/fonts/opentype/inter/Inter-${weight}.otf)
endforeach()
file(COPY ${fonts} DESTINATION ${CMAKE_BINARY_DIR}/fonts)
file(COPY /usr/share/hunspell/en_US.aff /usr/share/hunspell/en_US.dic
     DESTINATION ${CMAKE_BINARY_DIR}/dictionary)

if(WIN32)
  set(programs .)
  set(shipped .)
  set(manual .)
else()
  set(programs bin)
  set(shipped share/starjar)
  set(manual share/doc/starjar)
  install(FILES ../../packaging/starjar.desktop DESTINATION share/applications)
  install(FILES ../../assets/jar.svg DESTINATION share/icons/hicolor/scalable/apps RENAME starjar.svg)
endif()
install(TARGETS starjar starjar-window starjar-render DESTINATION ${programs})
install(DIRECTORY ../../content ${CMAKE_BINARY_DIR}/fonts ${CMAKE_BINARY_DIR}/dictionary
        DESTINATION ${shipped})
install(FILES ../../README.md DESTINATION ${manual})
install(DIRECTORY ../../docs DESTINATION ${manual})

add_subdirectory(../../tests/ports tests EXCLUDE_FROM_ALL)
