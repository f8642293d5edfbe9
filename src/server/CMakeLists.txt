starjar_layer(server USES platform challenge host art
              PACKAGES libmicrohttpd libpq sqlite3 libsodium libutf8proc jansson zlib)

# Every folder with an area.c is an area, so adding one touches nothing else. Others' tables refer
# to those of `accounts`, which is therefore first.
file(GLOB areas CONFIGURE_DEPENDS */area.c)
list(TRANSFORM areas REPLACE ".*/([a-z_]+)/area\\.c$" "X(\\1)")
list(REMOVE_ITEM areas "X(accounts)")
list(JOIN areas " " areas)
file(CONFIGURE OUTPUT area_list.h CONTENT "#define SERVER_AREAS(X) X(accounts) ${areas}\n")
target_include_directories(server PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# An area may have build steps of its own.
file(GLOB steps CONFIGURE_DEPENDS */*.cmake)
foreach(step IN LISTS steps)
  include(${step})
endforeach()
