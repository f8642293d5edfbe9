starjar_layer(cli USES platform content ratio factory generator challenge solver packtools net host bot ui terminal
              PACKAGES jansson EXCEPT main.c window_main.c server_main.c render_main.c)

# Every file in commands/ is a subcommand, so adding one touches nothing else.
file(GLOB commands CONFIGURE_DEPENDS commands/*.c)
list(TRANSFORM commands REPLACE ".*/([a-z_]+)\\.c$" "X(\\1)")
list(JOIN commands " " commands)
file(CONFIGURE OUTPUT command_list.h CONTENT "#define CLI_COMMANDS(X) ${commands}\n")

add_executable(starjar main.c)
target_include_directories(starjar PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(starjar PRIVATE STARJAR_VERSION="${PROJECT_VERSION}")
target_link_libraries(starjar PRIVATE cli)

add_executable(starjar-render render_main.c)
target_link_libraries(starjar-render PRIVATE cli art)

if(TARGET server)
  add_executable(starjar-server server_main.c)
  target_link_libraries(starjar-server PRIVATE cli server)
endif()

if(STARJAR_WINDOW)
  add_executable(starjar-window WIN32 window_main.c)
  target_link_libraries(starjar-window PRIVATE cli window)
endif()
