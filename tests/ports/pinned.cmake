# Makes the program `pinned` for a port, where it finds the source's files under `root`. Further
# arguments are libraries to link first.
function(add_pinned_career root)
  set(tests ${PROJECT_SOURCE_DIR}/tests)
  file(GLOB career_sources CONFIGURE_DEPENDS ${tests}/careers/*.c)
  add_library(test_careers STATIC ${career_sources} ${tests}/support/support.c)
  target_include_directories(test_careers PUBLIC ${tests})
  target_compile_definitions(test_careers PUBLIC SOURCE_ROOT="${root}")
  target_link_libraries(test_careers PUBLIC host bot from_source::cmocka)

  add_executable(pinned ${tests}/host/test_pinned.c)
  target_link_libraries(pinned PRIVATE ${ARGN} test_careers)
endfunction()
