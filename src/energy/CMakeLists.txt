# Also builds alone, with none of the game's dependencies: cmake -S src/energy -B build/energy
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.25)
  project(libenergy LANGUAGES C)
  include(GNUInstallDirs)
else()
  # The game's own copy has no clock, so its rules can't read one.
  starjar_layer(energy RULES EXCEPT examples/stamina.c)
  target_compile_definitions(energy PUBLIC ENERGY_NO_CLOCK)
  if(STARJAR_PORT)
    return()
  endif()
endif()

set(energy_version 1.0.0)
add_library(energy_static STATIC energy.c)
add_library(energy_shared SHARED energy.c)
set_target_properties(energy_static energy_shared PROPERTIES
  OUTPUT_NAME energy VERSION ${energy_version} SOVERSION 1
  C_STANDARD 99 C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
  INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}
  ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)

add_executable(energy_stamina EXCLUDE_FROM_ALL examples/stamina.c)
target_link_libraries(energy_stamina PRIVATE energy_static)

# Paths in energy.pc start from the file itself, so it is right under any --prefix or DESTDIR.
file(RELATIVE_PATH energy_lib_to_include
     ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(energy.pc.in energy.pc @ONLY)

install(TARGETS energy_static energy_shared COMPONENT energy)
install(FILES energy.h TYPE INCLUDE COMPONENT energy)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/energy.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT energy)
