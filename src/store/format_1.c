// Save format 1. Money and hashes are text, since SQLite's integers stop at 64 bits.
#include "store/format.h"

#define PLAYER "player INTEGER NOT NULL REFERENCES player"
#define PLACE "place TEXT REFERENCES location_data"
#define GOOD PLAYER ", " PLACE ", item TEXT REFERENCES commodity_data"

// The packs' own text is what the game loads. The other tables are drawn from it, for the state to
// refer to.
static const char content_tables[] =
    "CREATE TABLE pack_data (pack TEXT, path TEXT, text TEXT);"
    "CREATE TABLE system_data (name TEXT PRIMARY KEY, possessive TEXT);"
    "CREATE TABLE location_data (name TEXT PRIMARY KEY, type TEXT,"
    "  system TEXT REFERENCES system_data, body TEXT);"
    "CREATE TABLE commodity_data (name TEXT PRIMARY KEY, type TEXT, mean_price INTEGER,"
    "  standard_deviation INTEGER, space INTEGER);"
    "CREATE TABLE bank_data (name TEXT PRIMARY KEY, system TEXT REFERENCES system_data);"
    "CREATE TABLE ship_data (type TEXT PRIMARY KEY, mean_price INTEGER, holdspace INTEGER);";

static const char history_tables[] =
    "CREATE TABLE career (tick INTEGER, paid_until INTEGER, clock_moved INTEGER, player INTEGER,"
    "  sequence INTEGER, digest TEXT);"
    "CREATE TABLE state_stamp (sequence INTEGER, rules_version INTEGER, content_hash TEXT,"
    "  state_hash TEXT, digest TEXT);"
    "CREATE TABLE checkpoint (sequence INTEGER, rules_version INTEGER, content_hash TEXT,"
    "  state TEXT, digest TEXT);"
    "CREATE TABLE journal (sequence INTEGER PRIMARY KEY, tick INTEGER, player INTEGER,"
    "  message TEXT, digest TEXT);"
    "CREATE TABLE ranking (server TEXT, username TEXT, career TEXT, board TEXT, sequence INTEGER,"
    "  tick INTEGER, history TEXT, refusal TEXT);";

static const char state_tables[] =
    "CREATE TABLE world (seed TEXT, tick INTEGER);"
    "CREATE TABLE player (player INTEGER PRIMARY KEY, name TEXT, cash TEXT, goals_met INTEGER,"
    "  banked_until INTEGER, voyages INTEGER, ships_bought INTEGER, reserve TEXT);"
    "CREATE TABLE accounts (" PLAYER ", jars TEXT, kitchen_upgrades TEXT, pantry TEXT, sales TEXT,"
    "  cost_of_sales TEXT, lifting TEXT, fuel TEXT, factory_output TEXT, factory_input TEXT,"
    "  scrap TEXT, building TEXT, interest TEXT, bank_losses TEXT, ships TEXT, upkeep TEXT,"
    "  pirates TEXT);"
    "CREATE TABLE energy (" PLAYER ", max INTEGER, recovery_interval INTEGER,"
    "  recovery_quantity INTEGER, future_tolerance INTEGER, used INTEGER, used_at INTEGER,"
    "  has_used_at INTEGER);"
    "CREATE TABLE kitchen (" PLAYER ", tier INTEGER, price_each_level INTEGER,"
    "  batch_size_level INTEGER, batch_rate_level INTEGER, jars TEXT, jars_made TEXT,"
    "  batch_progress INTEGER, pantry_ticks INTEGER, boost_ticks INTEGER, clicks INTEGER,"
    "  click_record INTEGER);"
    "CREATE TABLE recent_click (" PLAYER ", tick INTEGER, count INTEGER);"
    "CREATE TABLE rung (" PLAYER ", tick INTEGER, kitchen TEXT, trade TEXT, factories TEXT);"
    "CREATE TABLE delivery (" PLAYER ", item TEXT REFERENCES commodity_data, quantity INTEGER);"
    "CREATE TABLE discovery (" PLAYER ", research TEXT, level INTEGER);"
    "CREATE TABLE ship (" PLAYER ","
    "  port TEXT REFERENCES location_data, destination TEXT REFERENCES location_data,"
    "  departed INTEGER, arrives INTEGER, fuel INTEGER, towed INTEGER, ambush INTEGER,"
    "  answer_by INTEGER);"
    "CREATE TABLE holding (" GOOD ", quantity INTEGER, set_aside INTEGER, cost TEXT,"
    "  bought_at INTEGER, made INTEGER, used INTEGER, scrapped INTEGER);"
    "CREATE TABLE standing_order (" GOOD ", keep INTEGER, min_price INTEGER);"
    "CREATE TABLE past_order (" GOOD ", tick INTEGER, hold_quantity INTEGER,"
    "  warehouse_quantity INTEGER, buy INTEGER, total TEXT, profit TEXT);"
    "CREATE TABLE good_totals (" GOOD ", bought INTEGER, sold INTEGER, made INTEGER,"
    "  scrapped INTEGER, spent TEXT, revenue TEXT, profit TEXT);"
    "CREATE TABLE visit (" PLAYER ", " PLACE ", tick INTEGER);"
    "CREATE TABLE plot (" PLAYER ", " PLACE ", number INTEGER, floor TEXT, planned TEXT);"
    "CREATE TABLE output (" GOOD ", tick INTEGER, since INTEGER, minutes_up INTEGER,"
    "  best_minute INTEGER, taken INTEGER, buckets TEXT);"
    "CREATE TABLE achievement (" PLAYER ", rate INTEGER, tick INTEGER);"
    "CREATE TABLE bank_account (" PLAYER ", bank TEXT REFERENCES bank_data, deposit TEXT,"
    "  deposit_interest TEXT, loan TEXT, loan_interest TEXT, due INTEGER, last_loss TEXT,"
    "  last_loss_tick INTEGER, lost_to_war INTEGER);"
    "CREATE TABLE receipt (" PLAYER ", id TEXT, message TEXT);"
    "CREATE TABLE market_pressure (" PLACE ", item TEXT REFERENCES commodity_data,"
    "  pressure INTEGER, tick INTEGER);";

#define LOCATION " TEXT REFERENCES location_data"
#define VESSEL                                                                         \
    "number INTEGER, type TEXT REFERENCES ship_data, modules INTEGER, lasers INTEGER," \
    " damage INTEGER, cell INTEGER, paid TEXT, bought_at INTEGER"

// `fleet` and `fight` are indices among the player's rows of those tables.
static const char fleet_tables[] =
    "CREATE TABLE fleet (" PLAYER ", name TEXT, stance INTEGER, port" LOCATION ","
    "  destination" LOCATION ", departed INTEGER, arrives INTEGER, next_order INTEGER,"
    "  due INTEGER, bound_for" LOCATION ", halt INTEGER, halted_order INTEGER, profit TEXT,"
    "  delivered INTEGER, laps INTEGER, losing_laps INTEGER, window_tick INTEGER,"
    "  window_profit TEXT, lap_tick INTEGER, lap_profit TEXT);"
    "CREATE TABLE vessel (" PLAYER ", fleet INTEGER, " VESSEL ");"
    "CREATE TABLE fleet_order (" PLAYER ", fleet INTEGER, " PLACE ","
    "  item TEXT REFERENCES commodity_data, action INTEGER, quantity INTEGER, price INTEGER,"
    "  wait INTEGER);"
    "CREATE TABLE fleet_cargo (" PLAYER ", fleet INTEGER, item TEXT REFERENCES commodity_data,"
    "  quantity INTEGER, cost TEXT, bought_at INTEGER);"
    "CREATE TABLE fight (" PLAYER ", number INTEGER, tick INTEGER, fleet_name TEXT,"
    "  with_captain INTEGER, origin" LOCATION ", destination" LOCATION ", dice TEXT,"
    "  stance INTEGER, outcome INTEGER, loot TEXT, toll TEXT, plundered TEXT, repairs TEXT);"
    "CREATE TABLE fight_vessel (" PLAYER ", fight INTEGER, " VESSEL ");"
    "CREATE TABLE fight_totals (" PLAYER ", count INTEGER, won INTEGER, gain TEXT);"
    "CREATE TABLE annex (" PLAYER ", " PLACE ", count INTEGER);"
    "CREATE TABLE ship_sale (" PLACE ", ware TEXT REFERENCES ship_data, restocked INTEGER);"
    "CREATE TABLE equipment_sale (" PLACE ", ware INTEGER, restocked INTEGER);";

void format_step_to_1(database *db) {
    database_run(db, content_tables);
    database_run(db, history_tables);
    database_run(db, state_tables);
    database_run(db, fleet_tables);
}
