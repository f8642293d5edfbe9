# starjar_layer(NAME [RULES] [USES layer...] [HIDES layer...] [PACKAGES pkg...] [EXCEPT file...])
#
# Makes the current folder a static library. Its headers are reachable only through a link in a
# folder of their own, so including from a layer that is not listed fails to compile.
#   USES      layers whose headers this layer's users get too
#   HIDES     layers that stay private
#   PACKAGES  pkg-config modules
#   RULES     game rules: no floating point
# In a port, src/PORT/NAME/FILE.c takes the place of src/NAME/FILE.c, and the packages are those
# that cmake/libraries has. The rest serve only files that the port replaces.
function(starjar_layer name)
  cmake_parse_arguments(arg "RULES" "" "USES;HIDES;PACKAGES;EXCEPT" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
  list(REMOVE_ITEM sources "" ${arg_EXCEPT})
  if(STARJAR_PORT)
    set(port ${PROJECT_SOURCE_DIR}/src/${STARJAR_PORT}/${name})
    file(GLOB_RECURSE ported CONFIGURE_DEPENDS RELATIVE ${port} ${port}/*.c)
    list(REMOVE_ITEM sources "" ${ported})
    list(TRANSFORM ported PREPEND ${port}/)
    list(APPEND sources ${ported})
    set_source_files_properties(${ported} "" PROPERTIES INCLUDE_DIRECTORIES ${port}/..)
  endif()
  add_library(${name} STATIC ${sources})

  set(gate ${CMAKE_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${gate})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${gate}/${name} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${gate})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})

  if(STARJAR_SOURCES)
    list(TRANSFORM arg_PACKAGES REPLACE ">=.*" "")
    foreach(package IN LISTS arg_PACKAGES)
      target_link_libraries(${name} PUBLIC $<TARGET_NAME_IF_EXISTS:from_source::${package}>)
    endforeach()
  elseif(arg_PACKAGES)
    pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${arg_PACKAGES})
    target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
  endif()
  if(arg_RULES AND STARJAR_SEALED)
    target_compile_options(${name} PRIVATE -mgeneral-regs-only)
  endif()
endfunction()
