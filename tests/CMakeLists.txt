# tests/LAYER/test_*.c is a cmocka program linked with that layer and the folder's other C files.
# tests/*/test_*.sh is a script that is given the build folder, and exits 77 to be skipped.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
# What cmocka 2 wants in place of assert_in_range is missing from Debian 12's 1.1.
target_compile_definitions(PkgConfig::cmocka INTERFACE CMOCKA_DISABLE_DEPRECATION_WARNINGS)

add_library(test_support STATIC support/support.c support/mock_server.c)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SOURCE_ROOT="${CMAKE_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC platform PkgConfig::cmocka)

# A back end with no terminal or window, for the layers that have screens.
set(screen_layers widgets ui cli)
add_library(test_headless STATIC support/headless.c)
target_include_directories(test_headless PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_headless PUBLIC widgets)

# These layers are tested by playing careers through them.
set(played_layers world protocol store host bot net ui server)
file(GLOB career_sources CONFIGURE_DEPENDS careers/*.c)
add_library(test_careers STATIC ${career_sources})
target_link_libraries(test_careers PUBLIC host test_support)

# These run a second time, with the background work done in slices on the main thread.
set(threadless_tests
    platform/worker net/calls net/outbox net/world_link store/backups ui/academy_screens
    ui/community ui/workshop e2e/academy_terminal e2e/building_window e2e/sound)

# `./check quick` runs the cmocka programs, but for these.
set(long_tests ui/solutions_by_hand)
add_custom_target(unit_tests)

function(register_test name)
  if(name IN_LIST threadless_tests)
    register_test(no_threads/${name} ${CMAKE_COMMAND} -E env STARJAR_NO_THREADS=1 ${ARGN})
  endif()
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 240 SKIP_RETURN_CODE 77
                       FAIL_REGULAR_EXPRESSION "runtime error:|ERROR: [A-Za-z]+Sanitizer")
endfunction()

foreach(layer IN LISTS layers)
  file(GLOB programs CONFIGURE_DEPENDS ${layer}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${layer}/*.c)
  if(NOT programs OR NOT TARGET ${layer})
    continue()
  endif()
  list(REMOVE_ITEM helpers ${programs})
  set(libraries ${layer} test_support m)
  if(layer IN_LIST played_layers)
    list(PREPEND libraries test_careers)
  endif()
  if(layer IN_LIST screen_layers)
    list(PREPEND libraries test_headless)
  endif()
  if(helpers)
    add_library(${layer}_test_helpers STATIC ${helpers})
    target_link_libraries(${layer}_test_helpers PUBLIC ${libraries})
    set(libraries ${layer}_test_helpers)
  endif()
  foreach(program IN LISTS programs)
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" subject ${program})
    add_executable(test_${layer}_${subject} ${program})
    target_link_libraries(test_${layer}_${subject} PRIVATE ${libraries})
    register_test(${layer}/${subject} $<TARGET_FILE:test_${layer}_${subject}>)
    if(NOT ${layer}/${subject} IN_LIST long_tests)
      set_tests_properties(${layer}/${subject} PROPERTIES LABELS unit)
      add_dependencies(unit_tests test_${layer}_${subject})
    endif()
  endforeach()
endforeach()

target_link_libraries(test_art_sheets PRIVATE PkgConfig::rsvg)

file(GLOB scripts CONFIGURE_DEPENDS */test_*.sh)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*/([^/]*)/test_(.*)\\.sh$" "\\1/\\2" name ${script})
  register_test(${name} bash ${script} ${CMAKE_BINARY_DIR})
endforeach()

add_subdirectory(gallery)
add_subdirectory(fuzz)
add_subdirectory(released)
