# starjar_layer(NAME [RULES] [USES layer...] [HIDES layer...] [PACKAGES pkg...] [EXCEPT file...])
#
# Makes the current folder a static library. Its headers are reachable only through a link in a
# folder of their own, so including from a layer that is not listed fails to compile.
#   USES      layers whose headers this layer's users get too
#   HIDES     layers that stay private
#   PACKAGES  pkg-config modules
#   RULES     game rules: no floating point
function(starjar_layer name)
  cmake_parse_arguments(arg "RULES" "" "USES;HIDES;PACKAGES;EXCEPT" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
  list(REMOVE_ITEM sources "" ${arg_EXCEPT})
  add_library(${name} STATIC ${sources})

  set(gate ${CMAKE_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${gate})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${gate}/${name} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${gate})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})

  if(arg_PACKAGES)
    pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${arg_PACKAGES})
    target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
  endif()
  if(arg_RULES AND STARJAR_SEALED)
    target_compile_options(${name} PRIVATE -mgeneral-regs-only)
  endif()
endfunction()
