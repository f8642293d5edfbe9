# bench/LAYER/NAME.c is a program linked with that layer. bench/run builds and runs them.
foreach(layer IN LISTS layers)
  file(GLOB programs CONFIGURE_DEPENDS ${layer}/*.c)
  if(NOT TARGET ${layer})
    continue()
  endif()
  foreach(program IN LISTS programs)
    cmake_path(GET program STEM subject)
    add_executable(bench_${layer}_${subject} ${program})
    target_link_libraries(bench_${layer}_${subject} PRIVATE ${layer} platform m)
  endforeach()
endforeach()

add_executable(bench_worlds_late_joiner worlds/late_joiner.c)
target_link_libraries(bench_worlds_late_joiner PRIVATE bot world platform)

target_sources(bench_cli_building PRIVATE ../tests/support/headless.c)
target_include_directories(bench_cli_building PRIVATE ../tests)

target_sources(bench_host_chain PRIVATE ../tests/careers/top_fix.c)
target_include_directories(bench_host_chain PRIVATE ../tests)
target_link_libraries(bench_host_chain PRIVATE bot)

target_link_libraries(bench_bot_perks PRIVATE host)

target_sources(bench_cli_returning PRIVATE ../tests/support/headless.c)
target_include_directories(bench_cli_returning PRIVATE ../tests)

add_executable(bench_wide_player wide/player/player.c ../tests/support/headless.c)
target_include_directories(bench_wide_player PRIVATE ../tests)
target_link_libraries(bench_wide_player PRIVATE cli)
