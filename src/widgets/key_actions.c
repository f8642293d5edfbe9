// The actions whose keys can be changed.
#include "base/text.h"
#include "widgets/bindings.h"
#include "widgets/sounds.h"

const key_action key_actions[] = {
    {KEYS_EVERYWHERE, UI_KEY_PLAY, "music_pause", "Play or pause the music"},
    {KEYS_EVERYWHERE, UI_KEY_SKIP, "music_skip", "Next tune"},

    {KEYS_CAREER, UI_KEY_F1, "career_kitchen", "Go to the kitchen"},
    {KEYS_CAREER, UI_KEY_F1 + 1, "career_market", "Go to the market"},
    {KEYS_CAREER, UI_KEY_F1 + 2, "career_map", "Go to the map"},
    {KEYS_CAREER, UI_KEY_F1 + 3, "career_factory", "Go to the factory"},
    {KEYS_CAREER, UI_KEY_F1 + 4, "career_fleet", "Go to the fleets"},
    {KEYS_CAREER, UI_KEY_F1 + 5, "career_bank", "Go to the bank"},
    {KEYS_CAREER, UI_KEY_F1 + 6, "career_ladder", "Go to the career"},
    {KEYS_CAREER, '@', "career_players", "Go to the players", .yields = true},
    {KEYS_CAREER, '>', "career_next_step", "Go to the next step"},
    {KEYS_CAREER, '?', "career_help", "Help"},

    {KEYS_KITCHEN, ' ', "kitchen_click", "Make a jar", .repeats = true},
    {KEYS_KITCHEN, 's', "kitchen_sell", "Sell the jars"},
    {KEYS_KITCHEN, 'n', "kitchen_next_recipe", "Next recipe"},
    {KEYS_KITCHEN, 'p', "kitchen_pantry", "Stock the pantry"},
    {KEYS_KITCHEN, 'b', "kitchen_boost", "Boost"},
    {KEYS_KITCHEN, 'i', "kitchen_story", "Story"},
    {KEYS_KITCHEN, '1', "kitchen_upgrade_1", "First upgrade"},
    {KEYS_KITCHEN, '2', "kitchen_upgrade_2", "Second upgrade"},
    {KEYS_KITCHEN, '3', "kitchen_upgrade_3", "Third upgrade"},

    {KEYS_MARKET, 'b', "market_buy", "Buy"},
    {KEYS_MARKET, 's', "market_sell", "Sell"},
    {KEYS_MARKET, 'g', "market_go", "Go there"},
    {KEYS_MARKET, 'h', "market_load", "Load the hold"},
    {KEYS_MARKET, 'u', "market_unload", "Unload the hold"},
    {KEYS_MARKET, 'a', "market_set_aside", "Set aside"},
    {KEYS_MARKET, 'o', "market_standing_order", "Standing order"},
    {KEYS_MARKET, 't', "market_to_fleet", "Give a route to a fleet"},
    {KEYS_MARKET, 'p', "market_prices", "Prices"},
    {KEYS_MARKET, 'w', "market_warehouse", "Warehouse"},
    {KEYS_MARKET, 'r', "market_routes", "Routes"},
    {KEYS_MARKET, 'n', "market_news", "News"},
    {KEYS_MARKET, 'l', "market_ledger", "Ledger"},
    {KEYS_MARKET, 'm', "market_messages", "Messages"},

    {KEYS_MAP, 'r', "map_rush", "Land now"},
    {KEYS_MAP, 'j', "map_jump", "Jump"},

    {KEYS_FACTORY, 'p', "factory_plots", "Plots"},
    {KEYS_FACTORY, 'o', "factory_dashboard", "Dashboard"},
    {KEYS_FACTORY, 'c', "factory_ratios", "Ratios"},
    {KEYS_FACTORY, 'n', "factory_chain", "Chain"},
    {KEYS_FACTORY, 'b', "factory_blueprints", "Blueprints"},
    {KEYS_FACTORY, 't', "factory_bench", "Test bench"},
    {KEYS_FACTORY, 'm', "factory_compare", "Compare"},

    {KEYS_FLOOR, ' ', "floor_build", "Build"},
    {KEYS_FLOOR, 'r', "floor_rotate", "Rotate", .repeats = true},
    {KEYS_FLOOR, 'f', "floor_flip", "Flip"},
    {KEYS_FLOOR, 'q', "floor_pick", "Pick"},
    {KEYS_FLOOR, 'x', "floor_remove", "Remove or cut"},
    {KEYS_FLOOR, 'e', "floor_edit", "Edit"},
    {KEYS_FLOOR, 'u', "floor_upgrade", "Upgrade"},
    {KEYS_FLOOR, 'v', "floor_select", "Select"},
    {KEYS_FLOOR, 'i', "floor_paste", "Paste"},
    {KEYS_FLOOR, 'z', "floor_undo", "Undo", .repeats = true},
    {KEYS_FLOOR, 'y', "floor_redo", "Redo", .repeats = true},
    {KEYS_FLOOR, 'g', "floor_bottleneck", "Show the bottleneck"},
    {KEYS_FLOOR, 'l', "floor_stop_bots", "Stop the bots"},
    {KEYS_FLOOR, 'w', "floor_pan_up", "Pan up", .repeats = true},
    {KEYS_FLOOR, 'a', "floor_pan_left", "Pan left", .repeats = true},
    {KEYS_FLOOR, 's', "floor_pan_down", "Pan down", .repeats = true},
    {KEYS_FLOOR, 'd', "floor_pan_right", "Pan right", .repeats = true},
    {KEYS_FLOOR, '+', "floor_zoom_in", "Zoom in", .repeats = true},
    {KEYS_FLOOR, '-', "floor_zoom_out", "Zoom out", .repeats = true},
    {KEYS_FLOOR, '1', "floor_belt", "Belt"},
    {KEYS_FLOOR, '2', "floor_tunnel", "Tunnel"},
    {KEYS_FLOOR, '3', "floor_splitter", "Splitter"},
    {KEYS_FLOOR, '4', "floor_merger", "Merger"},
    {KEYS_FLOOR, '5', "floor_miner", "Miner"},
    {KEYS_FLOOR, '6', "floor_smelter", "Smelter"},
    {KEYS_FLOOR, '7', "floor_assembler", "Assembler"},
    {KEYS_FLOOR, '8', "floor_chest", "Chest"},
    {KEYS_FLOOR, '9', "floor_power", "Power"},
    {KEYS_FLOOR, '0', "floor_trains", "Trains"},

    {KEYS_BENCH, 'k', "bench_pause", "Start or pause"},
    {KEYS_BENCH, 'j', "bench_rewind", "Rewind", .repeats = true},
    {KEYS_BENCH, '.', "bench_step", "Step", .repeats = true},
    {KEYS_BENCH, ',', "bench_step_back", "Step back", .repeats = true},
    {KEYS_BENCH, ']', "bench_faster", "Faster"},
    {KEYS_BENCH, '[', "bench_slower", "Slower"},
    {KEYS_BENCH, '/', "bench_steady", "Steady state"},
    {KEYS_BENCH, ';', "bench_more", "More"},

    {KEYS_PUZZLE, 'h', "puzzle_hint", "Hint"},
    {KEYS_PUZZLE, 'k', "puzzle_goal", "Goal"},
    {KEYS_PUZZLE, '.', "puzzle_speed", "Faster or slower"},
    {KEYS_PUZZLE, 'n', "puzzle_next", "Next"},

    {KEYS_FLEET, 'n', "fleet_next", "Next fleet"},
    {KEYS_FLEET, 't', "fleet_route", "Take a route"},
    {KEYS_FLEET, 'b', "fleet_buy", "Buy"},
    {KEYS_FLEET, 's', "fleet_sell", "Sell or split"},
    {KEYS_FLEET, 'r', "fleet_repair", "Repair or rename"},
    {KEYS_FLEET, 'm', "fleet_merge", "Merge"},
    {KEYS_FLEET, 'd', "fleet_send", "Send"},
    {KEYS_FLEET, 'z', "fleet_pause", "Pause or resume"},
    {KEYS_FLEET, 'a', "fleet_add", "Add an order"},
    {KEYS_FLEET, 'c', "fleet_change", "Change an order"},
    {KEYS_FLEET, 'x', "fleet_delete", "Delete an order"},
    {KEYS_FLEET, 'u', "fleet_move_up", "Move an order up"},
    {KEYS_FLEET, 'f', "fleet_fleets", "Fleets"},
    {KEYS_FLEET, 'o', "fleet_orders", "Orders"},
    {KEYS_FLEET, 'g', "fleet_formation", "Formation"},
    {KEYS_FLEET, 'p', "fleet_port", "Port"},
    {KEYS_FLEET, 'y', "fleet_shipyard", "Shipyard"},
    {KEYS_FLEET, 'l', "fleet_fights", "Fights"},

    {KEYS_BANK, 'd', "bank_deposit", "Deposit"},
    {KEYS_BANK, 'w', "bank_withdraw", "Withdraw"},
    {KEYS_BANK, 'b', "bank_borrow", "Borrow"},
    {KEYS_BANK, 'r', "bank_repay", "Repay"},
};
const int key_action_count = COUNT_OF(key_actions);
static_assert(COUNT_OF(key_actions) <= UI_MAX_ACTIONS, "preferences must hold a key for each");

int key_action_named(const char *name) {
    int action = 0;
    while (!text_equal(key_actions[action].name, name)) {
        action++;
        assert(action < key_action_count);
    }
    return action;
}

const char *key_group_title(key_group group) {
    static const char *const titles[KEYS_GROUP_COUNT] = {
        "Everywhere", "Career",     "Kitchen", "Market", "Map", "Factory",
        "Floor",      "Test bench", "Puzzle",  "Fleet",  "Bank"};
    return titles[group];
}
