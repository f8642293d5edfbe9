# No SDL here: starjar-render and the server draw with it too.
set(compiler_sources compiler/main.c compiler/recorder.c)
starjar_layer(art USES scenes challenge PACKAGES pangocairo cairo-svg cgif
              EXCEPT ${compiler_sources})

# The sheets in assets/art become C tables, so only the machine that builds needs librsvg.
set(STARJAR_SPRITE_COMPILER "" CACHE FILEPATH "For a cross build: a native build's sprite_compiler")
set(compiler ${STARJAR_SPRITE_COMPILER})
if(NOT compiler)
  set(compiler sprite_compiler)
  pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET GLOBAL librsvg-2.0>=2.52)
  add_executable(sprite_compiler ${compiler_sources})
  target_include_directories(sprite_compiler PRIVATE ..)
  target_link_libraries(sprite_compiler PRIVATE PkgConfig::rsvg m ${CMAKE_DL_LIBS})
  # librsvg must find the recorder's functions. It frees nothing, which a sanitizer would report.
  set_target_properties(sprite_compiler PROPERTIES ENABLE_EXPORTS ON)
  target_compile_options(sprite_compiler PRIVATE -fno-sanitize=all)
  target_link_options(sprite_compiler PRIVATE -fno-sanitize=all)
endif()

set(folder ${CMAKE_SOURCE_DIR}/assets/art)
file(GLOB sheets CONFIGURE_DEPENDS ${folder}/*.svg)
add_custom_command(OUTPUT sprite_tables.c COMMAND ${compiler} ${folder} sprite_tables.c
                   DEPENDS ${compiler} ${sheets} VERBATIM)
target_sources(art PRIVATE sprite_tables.c)
