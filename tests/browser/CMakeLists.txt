# Programs for the harness's run_program. They are built only when they are named.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
set(CMAKE_EXECUTABLE_SUFFIX .js)

include(../ports/pinned.cmake)
add_pinned_career(/game browser)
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
