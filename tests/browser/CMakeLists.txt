# Programs for the harness's run_program. They are built only when they are named.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
set(CMAKE_EXECUTABLE_SUFFIX .js)

file(GLOB career_sources CONFIGURE_DEPENDS ../careers/*.c)
add_library(test_careers STATIC ${career_sources} ../support/support.c)
target_include_directories(test_careers PUBLIC ..)
target_compile_definitions(test_careers PUBLIC SOURCE_ROOT="/game")
target_link_libraries(test_careers PUBLIC host bot from_source::cmocka)

add_executable(pinned ../host/test_pinned.c)
target_link_libraries(pinned PRIVATE browser test_careers)
target_link_options(pinned PRIVATE
  "SHELL:--embed-file \"${PROJECT_SOURCE_DIR}/tests/careers@/game/tests/careers\"")

add_executable(bot_alone bot_main.c ${PROJECT_SOURCE_DIR}/src/cli/commands/bot.c)
target_link_libraries(bot_alone PRIVATE browser cli bot)

# The pinned daily puzzles, likewise.
add_executable(pinned_days EXCLUDE_FROM_ALL ../challenge/test_daily.c ../challenge/fixture.c
                                            ../support/support.c)
set_target_properties(pinned_days PROPERTIES SUFFIX .js)
target_link_libraries(pinned_days PRIVATE browser challenge test_careers)
add_dependencies(pinned pinned_days)
