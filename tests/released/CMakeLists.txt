# The trial: the game as its next version might be, with other tables and harsher rules, for
# test_upgrade.sh. A few sources are edited in copies, and linked in place of the layers' own.
set(trial ${CMAKE_BINARY_DIR}/trial)
set(edited)

# trial_edit(FILE OLD NEW), where FILE is under src/.
function(trial_edit file old new)
  if(NOT file IN_LIST edited)
    file(READ ${CMAKE_SOURCE_DIR}/src/${file} text_${file})
    set(edited ${edited} ${file} PARENT_SCOPE)
  endif()
  string(REPLACE "${old}" "${new}" text "${text_${file}}")
  if(text STREQUAL "${text_${file}}")
    message(FATAL_ERROR "The trial edits '${old}', which src/${file} lacks.")
  endif()
  set(text_${file} "${text}" PARENT_SCOPE)
endfunction()

# A new column, a renamed column, a renamed table, and a new table that a column moves to.
# The structs stay as they are, so the new column stores a field that is otherwise derived.
trial_edit(world/state/tables.c "AMOUNT(vessel, paid),"
           [[AMOUNT(vessel, paid),
             {"hold_percent", COLUMN_INT32, offsetof(vessel, fitting.hold_percent), 0, INT32_MAX},]])
trial_edit(world/state/tables.c "COUNT(player, voyages),"
           [[NAMED("flights", COLUMN_INT64, player, voyages),]])
trial_edit(world/state/tables.c [[{"annex",]] [[{"extension",]])
trial_edit(world/state/tables.c "AMOUNT(player, reserve)," "")
trial_edit(world/state/tables.c [[{"accounts",]] [[
    {"savings", (const state_column[]){AMOUNT(player, reserve), {0}}, .per_player = true},
    {"accounts",]])
trial_edit(world/state/upgrade.c "static const upgrade_step steps[] = {" [[
static void open_savings(const content *data, json_t *state) {
    (void)data;
    json_t *players = json_object_get(state, "player");
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(players); i++) {
        json_t *reserve = json_object_get(json_array_get(players, i), "reserve");
        json_array_append_new(rows, json_pack("{sisO}", "player", (int)i, "reserve", reserve));
    }
    json_object_set_new(state, "savings", rows);
}

static const upgrade_step steps[] = {]])
trial_edit(world/state/upgrade.c "    {0},\n};" [[
    {WORLD_RULES_VERSION, "player", "voyages", "flights"},
    {WORLD_RULES_VERSION, "annex", .new_name = "extension"},
    {WORLD_RULES_VERSION, .edit = open_savings},
    {WORLD_RULES_VERSION, "player", "reserve"},
    {0},
};]])

# Goods cost a million times as much, the last one can't be sold, the captain flies slowly, a rush
# needs a full gauge, and no fuel is sold.
trial_edit(world/trade/trade.c "market_cost(&stall, out->quantity)"
           "1000000 * market_cost(&stall, out->quantity)")
trial_edit(world/trade/trade.c "quantity > held" "quantity && sides.legs[i].quantity >= held")
trial_edit(world/trade/travel.c "game->tick + plan.ticks" "game->tick + 100 * plan.ticks")
trial_edit(world/trade/travel.c "game->content->travel.rush_energy" "captain->energy.max")
trial_edit(world/trade/travel.c "room <= 0" "true")

set(sources)
foreach(file IN LISTS edited)
  file(CONFIGURE OUTPUT ${trial}/src/${file} CONTENT "@text_${file}@" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_SOURCE_DIR}/src/${file})
  list(APPEND sources ${trial}/src/${file})
endforeach()

# So is every other source that knows the version.
file(GLOB_RECURSE others RELATIVE ${CMAKE_SOURCE_DIR}/src ${CMAKE_SOURCE_DIR}/src/*.c)
list(REMOVE_ITEM others ${edited})
foreach(file IN LISTS others)
  file(STRINGS ${CMAKE_SOURCE_DIR}/src/${file} uses REGEX "(WORLD_RULES|SAVE_FORMAT)_VERSION")
  if(uses)
    list(APPEND sources ${CMAKE_SOURCE_DIR}/src/${file})
  endif()
endforeach()

set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${trial})
file(CREATE_LINK ${CMAKE_SOURCE_DIR}/content ${trial}/content SYMBOLIC)

set(server_sources ${sources})
list(FILTER server_sources INCLUDE REGEX /src/server/)
list(REMOVE_ITEM sources ${server_sources})
set_source_files_properties(${sources} ${server_sources} PROPERTIES COMPILE_OPTIONS
                            "-include;${CMAKE_CURRENT_SOURCE_DIR}/trial/next_version.h")
add_library(trial_objects OBJECT ${sources})
target_link_libraries(trial_objects PUBLIC cli)

# trial_program(NAME SOURCE...)
function(trial_program name)
  add_executable(trial_${name} ${ARGN})
  set_target_properties(trial_${name} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(trial_${name} PRIVATE trial_objects)
endfunction()

trial_program(starjar ${CMAKE_SOURCE_DIR}/src/cli/main.c)
target_compile_definitions(trial_starjar PRIVATE STARJAR_VERSION="trial")
target_include_directories(trial_starjar PRIVATE ${CMAKE_BINARY_DIR}/src/cli)

trial_program(starjar-server ${CMAKE_SOURCE_DIR}/src/cli/server_main.c ${server_sources})
target_link_libraries(trial_starjar-server PRIVATE server)

trial_program(go_back trial/go_back.c)
set_target_properties(trial_go_back PROPERTIES EXPORT_COMPILE_COMMANDS ON)
