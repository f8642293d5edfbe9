// The actions whose keys the player can change. Code names one by its id, ACTION_FLOOR_ROTATE, and
// text by a placeholder, "{floor_rotate} turns it".
#pragma once

#include "base/keys.h"

// A screen offers some of these groups. Actions that are never offered together may share a key.
#define KEY_GROUPS(X)           \
    X(EVERYWHERE, "Everywhere") \
    X(CAREER, "Career")         \
    X(KITCHEN, "Kitchen")       \
    X(CHAIN, "Chain")           \
    X(MARKET, "Market")         \
    X(MAP, "Map")               \
    X(FACTORY, "Factory")       \
    X(FLOOR, "Floor")           \
    X(BENCH, "Test bench")      \
    X(PUZZLE, "Puzzle")         \
    X(FLEET, "Fleet")           \
    X(BANK, "Bank")

// Each row is an id, and then an action_def.
#define ACTIONS(X)                                                                                \
    X(MUSIC_PAUSE, "music_pause", KEYS_EVERYWHERE, UI_KEY_F1 + 7, "Play or pause the music")      \
    X(MUSIC_SKIP, "music_skip", KEYS_EVERYWHERE, UI_KEY_F1 + 8, "Next tune")                      \
    X(CAREER_KITCHEN, "career_kitchen", KEYS_CAREER, UI_KEY_F1, "Go to the kitchen")              \
    X(CAREER_CHAIN, "career_chain", KEYS_CAREER, '#', "Go to the Chain", .yields = true)          \
    X(CAREER_MARKET, "career_market", KEYS_CAREER, UI_KEY_F1 + 1, "Go to the market")             \
    X(CAREER_MAP, "career_map", KEYS_CAREER, UI_KEY_F1 + 2, "Go to the map")                      \
    X(CAREER_FACTORY, "career_factory", KEYS_CAREER, UI_KEY_F1 + 3, "Go to the factory")          \
    X(CAREER_FLEET, "career_fleet", KEYS_CAREER, UI_KEY_F1 + 4, "Go to the fleets")               \
    X(CAREER_BANK, "career_bank", KEYS_CAREER, UI_KEY_F1 + 5, "Go to the bank")                   \
    X(CAREER_LADDER, "career_ladder", KEYS_CAREER, UI_KEY_F1 + 6, "Go to the career")             \
    X(CAREER_PLAYERS, "career_players", KEYS_CAREER, '@', "Go to the players", .yields = true,    \
      .second = UI_KEY_F1 + 9)                                                                    \
    X(CAREER_NEXT_STEP, "career_next_step", KEYS_CAREER, '>', "Go to the next step")              \
    X(CAREER_GOALS, "career_goals", KEYS_CAREER, '<', "List the goals", .yields = true)           \
    X(CAREER_STORY, "career_story", KEYS_CAREER, '&', "Go on with the story", .yields = true)     \
    X(CAREER_HELP, "career_help", KEYS_CAREER, '?', "Help")                                       \
    X(KITCHEN_CLICK, "kitchen_click", KEYS_KITCHEN, ' ', "Make a jar", .repeats = true)           \
    X(KITCHEN_SELL, "kitchen_sell", KEYS_KITCHEN, 's', "Sell the jars")                           \
    X(KITCHEN_NEXT_RECIPE, "kitchen_next_recipe", KEYS_KITCHEN, 'n', "Next recipe")               \
    X(KITCHEN_PANTRY, "kitchen_pantry", KEYS_KITCHEN, 'p', "Stock the pantry")                    \
    X(KITCHEN_BOOST, "kitchen_boost", KEYS_KITCHEN, 'b', "Boost")                                 \
    X(KITCHEN_STORY, "kitchen_story", KEYS_KITCHEN, 'i', "Story")                                 \
    X(KITCHEN_UPGRADE_1, "kitchen_upgrade_1", KEYS_KITCHEN, '1', "First upgrade")                 \
    X(KITCHEN_UPGRADE_2, "kitchen_upgrade_2", KEYS_KITCHEN, '2', "Second upgrade")                \
    X(KITCHEN_UPGRADE_3, "kitchen_upgrade_3", KEYS_KITCHEN, '3', "Third upgrade")                 \
    X(KITCHEN_MAX_1, "kitchen_max_1", KEYS_KITCHEN, '4', "Max, first upgrade", .yields = true)    \
    X(KITCHEN_MAX_2, "kitchen_max_2", KEYS_KITCHEN, '5', "Max, second upgrade", .yields = true)   \
    X(KITCHEN_MAX_3, "kitchen_max_3", KEYS_KITCHEN, '6', "Max, third upgrade", .yields = true)    \
    X(KITCHEN_BUYER_1, "kitchen_buyer_1", KEYS_KITCHEN, '7', "First buyer", .yields = true)       \
    X(KITCHEN_BUYER_2, "kitchen_buyer_2", KEYS_KITCHEN, '8', "Second buyer", .yields = true)      \
    X(KITCHEN_BUYER_3, "kitchen_buyer_3", KEYS_KITCHEN, '9', "Third buyer", .yields = true)       \
    X(KITCHEN_SHELVES, "kitchen_shelves", KEYS_KITCHEN, 'h', "Shelves", .yields = true)           \
    X(CHAIN_SHOW, "chain_show", KEYS_CHAIN, 'g', "Show the limit", .yields = true)                \
    X(CHAIN_NEXT, "chain_next", KEYS_CHAIN, 'n', "Next limit", .yields = true)                    \
    X(CHAIN_SUPPLY, "chain_supply", KEYS_CHAIN, 's', "Keep a shelf supplied", .yields = true)     \
    X(MARKET_BUY, "market_buy", KEYS_MARKET, 'b', "Buy")                                          \
    X(MARKET_SELL, "market_sell", KEYS_MARKET, 's', "Sell")                                       \
    X(MARKET_GO, "market_go", KEYS_MARKET, 'g', "Go there")                                       \
    X(MARKET_LOAD, "market_load", KEYS_MARKET, 'h', "Load the hold")                              \
    X(MARKET_UNLOAD, "market_unload", KEYS_MARKET, 'u', "Unload the hold")                        \
    X(MARKET_SET_ASIDE, "market_set_aside", KEYS_MARKET, 'a', "Set aside")                        \
    X(MARKET_STANDING_ORDER, "market_standing_order", KEYS_MARKET, 'o', "Standing order")         \
    X(MARKET_CAP, "market_cap", KEYS_MARKET, 'c', "Set a cap")                                    \
    X(MARKET_TO_FLEET, "market_to_fleet", KEYS_MARKET, 't', "Give a route to a fleet")            \
    X(MARKET_ACCEPT, "market_accept", KEYS_MARKET, 'e', "Take a contract")                        \
    X(MARKET_ABANDON, "market_abandon", KEYS_MARKET, 'x', "Give a contract up")                   \
    X(MARKET_RESULTS, "market_results", KEYS_MARKET, 'y', "Contracts' results")                   \
    X(MARKET_UNDERCUT, "market_undercut", KEYS_MARKET, 'd', "Undercut the rival")                 \
    X(MARKET_AVOID, "market_avoid", KEYS_MARKET, 'v', "Avoid the rival")                          \
    X(MARKET_PRICES, "market_prices", KEYS_MARKET, 'p', "Prices")                                 \
    X(MARKET_WAREHOUSE, "market_warehouse", KEYS_MARKET, 'w', "Warehouse")                        \
    X(MARKET_ROUTES, "market_routes", KEYS_MARKET, 'r', "Routes")                                 \
    X(MARKET_CONTRACTS, "market_contracts", KEYS_MARKET, 'k', "Contracts")                        \
    X(MARKET_NEWS, "market_news", KEYS_MARKET, 'n', "News")                                       \
    X(MARKET_LEDGER, "market_ledger", KEYS_MARKET, 'l', "Ledger")                                 \
    X(MARKET_MESSAGES, "market_messages", KEYS_MARKET, 'm', "Messages")                           \
    X(MAP_RUSH, "map_rush", KEYS_MAP, 'r', "Land now")                                            \
    X(MAP_JUMP, "map_jump", KEYS_MAP, 'j', "Jump")                                                \
    X(MAP_BASE, "map_base", KEYS_MAP, 'b', "Pirate base")                                         \
    X(FACTORY_PLOTS, "factory_plots", KEYS_FACTORY, 'p', "Plots")                                 \
    X(FACTORY_DASHBOARD, "factory_dashboard", KEYS_FACTORY, 'o', "Dashboard")                     \
    X(FACTORY_RATIOS, "factory_ratios", KEYS_FACTORY, 'c', "Ratios")                              \
    X(FACTORY_CHAIN, "factory_chain", KEYS_FACTORY, 'n', "Flows")                                 \
    X(FACTORY_BLUEPRINTS, "factory_blueprints", KEYS_FACTORY, 'b', "Blueprints")                  \
    X(FACTORY_BENCH, "factory_bench", KEYS_FACTORY, 't', "Test bench")                            \
    X(FACTORY_COMPARE, "factory_compare", KEYS_FACTORY, 'm', "Compare")                           \
    X(FACTORY_READY_MADE, "factory_ready_made", KEYS_FACTORY, 'h', "Ready-made line, supplies",   \
      .yields = true)                                                                             \
    X(FACTORY_LESSON, "factory_lesson", KEYS_FACTORY, '!', "Lesson on the world's rule",          \
      .yields = true)                                                                             \
    X(FACTORY_RULE, "factory_rule", KEYS_FLOOR, '*', "Explain the world's rule", .yields = true)  \
    X(FLOOR_BUILD, "floor_build", KEYS_FLOOR, ' ', "Build")                                       \
    X(FLOOR_ROTATE, "floor_rotate", KEYS_FLOOR, 'r', "Rotate", .repeats = true)                   \
    X(FLOOR_FLIP, "floor_flip", KEYS_FLOOR, 'f', "Flip, or make the fix")                         \
    X(FLOOR_PICK, "floor_pick", KEYS_FLOOR, 'q', "Pick")                                          \
    X(FLOOR_REMOVE, "floor_remove", KEYS_FLOOR, 'x', "Remove or cut")                             \
    X(FLOOR_EDIT, "floor_edit", KEYS_FLOOR, 'e', "Edit")                                          \
    X(FLOOR_UPGRADE, "floor_upgrade", KEYS_FLOOR, 'u', "Upgrade")                                 \
    X(FLOOR_SELECT, "floor_select", KEYS_FLOOR, 'v', "Select")                                    \
    X(FLOOR_PASTE, "floor_paste", KEYS_FLOOR, 'i', "Paste", .second = UI_KEY_CTRL | 'v')          \
    X(FLOOR_UNDO, "floor_undo", KEYS_FLOOR, 'z', "Undo", .repeats = true,                         \
      .second = UI_KEY_CTRL | 'z')                                                                \
    X(FLOOR_REDO, "floor_redo", KEYS_FLOOR, 'y', "Redo", .repeats = true,                         \
      .second = UI_KEY_CTRL | 'y')                                                                \
    X(FLOOR_BOTTLENECK, "floor_bottleneck", KEYS_FLOOR, 'g', "Show the bottleneck")               \
    X(FLOOR_STOP_BOTS, "floor_stop_bots", KEYS_FLOOR, 'l', "Stop the bots")                       \
    X(FLOOR_PAN_UP, "floor_pan_up", KEYS_FLOOR, 'w', "Pan up", .repeats = true)                   \
    X(FLOOR_PAN_LEFT, "floor_pan_left", KEYS_FLOOR, 'a', "Pan left", .repeats = true)             \
    X(FLOOR_PAN_DOWN, "floor_pan_down", KEYS_FLOOR, 's', "Pan down", .repeats = true)             \
    X(FLOOR_PAN_RIGHT, "floor_pan_right", KEYS_FLOOR, 'd', "Pan right", .repeats = true)          \
    X(FLOOR_ZOOM_IN, "floor_zoom_in", KEYS_FLOOR, '+', "Zoom in", .repeats = true, .second = '=') \
    X(FLOOR_ZOOM_OUT, "floor_zoom_out", KEYS_FLOOR, '-', "Zoom out", .repeats = true)             \
    X(FLOOR_RATES, "floor_rates", KEYS_FLOOR, '%', "Show or hide the rates", .yields = true)      \
    X(FLOOR_STATS, "floor_stats", KEYS_FLOOR, ':', "The floor's stats", .yields = true)           \
    X(FLOOR_BELT, "floor_belt", KEYS_FLOOR, '1', "Belt")                                          \
    X(FLOOR_TUNNEL, "floor_tunnel", KEYS_FLOOR, '2', "Tunnel")                                    \
    X(FLOOR_SPLITTER, "floor_splitter", KEYS_FLOOR, '3', "Splitter")                              \
    X(FLOOR_MERGER, "floor_merger", KEYS_FLOOR, '4', "Merger")                                    \
    X(FLOOR_MINER, "floor_miner", KEYS_FLOOR, '5', "Miner")                                       \
    X(FLOOR_SMELTER, "floor_smelter", KEYS_FLOOR, '6', "Smelter")                                 \
    X(FLOOR_ASSEMBLER, "floor_assembler", KEYS_FLOOR, '7', "Assembler")                           \
    X(FLOOR_CHEST, "floor_chest", KEYS_FLOOR, '8', "Chest")                                       \
    X(FLOOR_POWER, "floor_power", KEYS_FLOOR, '9', "Power")                                       \
    X(FLOOR_TRAINS, "floor_trains", KEYS_FLOOR, '0', "Trains")                                    \
    X(BENCH_PAUSE, "bench_pause", KEYS_BENCH, 'k', "Start or pause")                              \
    X(BENCH_REWIND, "bench_rewind", KEYS_BENCH, 'j', "Rewind", .repeats = true)                   \
    X(BENCH_STEP, "bench_step", KEYS_BENCH, '.', "Step", .repeats = true)                         \
    X(BENCH_STEP_BACK, "bench_step_back", KEYS_BENCH, ',', "Step back", .repeats = true)          \
    X(BENCH_FASTER, "bench_faster", KEYS_BENCH, ']', "Faster")                                    \
    X(BENCH_SLOWER, "bench_slower", KEYS_BENCH, '[', "Slower")                                    \
    X(BENCH_STEADY, "bench_steady", KEYS_BENCH, '/', "Steady state")                              \
    X(BENCH_MORE, "bench_more", KEYS_BENCH, ';', "More")                                          \
    X(PUZZLE_HINT, "puzzle_hint", KEYS_PUZZLE, 'h', "Hint")                                       \
    X(PUZZLE_GOAL, "puzzle_goal", KEYS_PUZZLE, 'k', "Goal")                                       \
    X(PUZZLE_SPEED, "puzzle_speed", KEYS_PUZZLE, '.', "Faster or slower")                         \
    X(PUZZLE_NEXT, "puzzle_next", KEYS_PUZZLE, 'n', "Next")                                       \
    X(FLEET_NEXT, "fleet_next", KEYS_FLEET, 'n', "Next fleet")                                    \
    X(FLEET_ROUTE, "fleet_route", KEYS_FLEET, 't', "Take a route")                                \
    X(FLEET_BUY, "fleet_buy", KEYS_FLEET, 'b', "Buy")                                             \
    X(FLEET_SELL, "fleet_sell", KEYS_FLEET, 's', "Sell or split")                                 \
    X(FLEET_REPAIR, "fleet_repair", KEYS_FLEET, 'r', "Repair or rename")                          \
    X(FLEET_MERGE, "fleet_merge", KEYS_FLEET, 'm', "Merge")                                       \
    X(FLEET_SEND, "fleet_send", KEYS_FLEET, 'd', "Send")                                          \
    X(FLEET_PAUSE, "fleet_pause", KEYS_FLEET, 'z', "Pause or resume")                             \
    X(FLEET_SHELF, "fleet_shelf", KEYS_FLEET, 'k', "Keep a shelf supplied")                       \
    X(FLEET_TROUBLE, "fleet_trouble", KEYS_FLEET, 'w', "Next fleet with something wrong")         \
    X(FLEET_DISPATCHER, "fleet_dispatcher", KEYS_FLEET, 'i', "Switch the dispatcher")             \
    X(FLEET_HAND_OVER, "fleet_hand_over", KEYS_FLEET, 'h', "Hand over to the dispatcher")         \
    X(FLEET_ADD, "fleet_add", KEYS_FLEET, 'a', "Add an order")                                    \
    X(FLEET_CHANGE, "fleet_change", KEYS_FLEET, 'c', "Change an order")                           \
    X(FLEET_DELETE, "fleet_delete", KEYS_FLEET, 'x', "Delete an order")                           \
    X(FLEET_MOVE_UP, "fleet_move_up", KEYS_FLEET, 'u', "Move an order up")                        \
    X(FLEET_FLEETS, "fleet_fleets", KEYS_FLEET, 'f', "Fleets")                                    \
    X(FLEET_ORDERS, "fleet_orders", KEYS_FLEET, 'o', "Orders")                                    \
    X(FLEET_FORMATION, "fleet_formation", KEYS_FLEET, 'g', "Formation")                           \
    X(FLEET_PORT, "fleet_port", KEYS_FLEET, 'p', "Port")                                          \
    X(FLEET_SHIPYARD, "fleet_shipyard", KEYS_FLEET, 'y', "Shipyard")                              \
    X(FLEET_FIGHTS, "fleet_fights", KEYS_FLEET, 'l', "Fights")                                    \
    X(FLEET_BASES, "fleet_bases", KEYS_FLEET, 'e', "Bases")                                       \
    X(BANK_DEPOSIT, "bank_deposit", KEYS_BANK, 'd', "Deposit")                                    \
    X(BANK_WITHDRAW, "bank_withdraw", KEYS_BANK, 'w', "Withdraw")                                 \
    X(BANK_BORROW, "bank_borrow", KEYS_BANK, 'b', "Borrow")                                       \
    X(BANK_REPAY, "bank_repay", KEYS_BANK, 'r', "Repay")

#define KEY_GROUP_ID(id, title) KEYS_##id,
typedef enum { KEY_GROUPS(KEY_GROUP_ID) } key_group;

// Ids lie past every key, so that a widget's hotkey can be either an action or a plain key.
#define ACTION_ID(id, ...) ACTION_##id,
typedef ui_keycode action_id;
enum { ACTION_NONE = 2 * UI_KEY_CTRL, ACTIONS(ACTION_ID) ACTION_END };
enum { ACTION_FIRST = ACTION_NONE + 1, ACTION_ID_COUNT = ACTION_END - ACTION_FIRST };

typedef struct {
    const char *name; // in the settings file, and in placeholders
    key_group group;
    ui_keycode usual;
    const char *title;
    bool repeats;      // while its key is held. Never so for one that spends, confirms or destroys
    bool yields;       // until it is rebound, any other action may take its key
    ui_keycode second; // a plain key that does the same, and is not shown
} action_def;

const action_def *action_get(action_id action);
action_id action_named(const char *name); // or ACTION_NONE
const char *key_group_title(key_group group);
ui_keycode usual_key(ui_keycode hotkey); // a plain key is its own

// Copies text with the name of a key for each placeholder: "{floor_rotate}" for an action, or "{L}"
// for a plain hotkey. "{{" is a brace, and any other text in braces is kept. `key_for` gives the
// key to press for a hotkey.
typedef ui_keycode key_lookup(ui_keycode hotkey, const void *context);
void fill_in_keys(char *out, size_t size, const char *text, key_lookup *key_for,
                  const void *context);
ui_keycode placeholder_key(const char *text); // of the one that it starts with, or 0
typedef struct {
    char text[2048];
} filled_text;
filled_text with_usual_keys(const char *text);
// For text that is someone else's, such as a name, and goes into text with placeholders.
void escape_placeholders(char *out, size_t size, const char *text);
