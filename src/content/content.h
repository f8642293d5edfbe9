// The game's content: YAML packs, merged and checked into tables that never change afterwards.
// Tables refer to each other by index. Anything stored or sent uses names, which outlive an edit.
#pragma once

#include "base/fixed.h"
#include "base/money.h"
#include "base/reason.h"
#include "content/effects.h"
#include "content/measures.h"
#include "content/part_kinds.h"
#include "content/world_rules.h"

typedef int32_t achievement_id, bank_id, body_id, category_id, handicap_id, heirloom_id, item_id,
    machine_id, news_id, perk_id, pirate_id, place_id, recipe_id, research_id, ship_type_id,
    system_id;
enum { NO_ID = -1 };

enum {
    CONTENT_MAX_PLACES = 256,
    CONTENT_MAX_ITEMS = 1024,
    CONTENT_MAX_RECIPE_ITEMS = 4, // inputs, and outputs, of a recipe that runs on a floor
    CONTENT_MAX_RATING = 10,      // ratings, and weights of production and consumption
    CONTENT_MAX_NAME_CHARACTERS = 44,
    CONTENT_MAX_NAME_BYTES = 96, // even with a possessive, so a name fits NAME_SIZE
    CONTENT_MAX_PLOTS = 16,      // at one place
    CONTENT_MAX_PLOT_SIDE = 256,
    CONTENT_MAX_LAYOUTS = 8, // of one plot
    CONTENT_MAX_FOAM_TILES = 30,
    CONTENT_MAX_EFFECTS = 32, // of one news story
    CONTENT_MAX_TURNS = 12,   // of a fight
    CONTENT_MAX_TIERS = 32,
    CONTENT_MAX_TASK_STEPS = 8,
    CONTENT_MAX_RESEARCH_LEVELS = 20,
    CONTENT_MAX_SHELF_GOODS = 8, // besides the tiers' ingredients
    CONTENT_MAX_SHELVES = CONTENT_MAX_SHELF_GOODS + CONTENT_MAX_TIERS,
    CONTENT_MAX_SHELF_LEVELS = 16,
    CONTENT_MAX_SHELF_MINUTES = 15,
    CONTENT_MAX_ACHIEVEMENTS = 512,
    CONTENT_MAX_CONDITIONS = 8, // of one
};
#define CONTENT_BASE_PACK "base"
#define CONTENT_RUN_PACK "(milk run)" // the star system that was made for a run
#define CONTENT_BASE_FOLDER "content/base"
#define CONTENT_MAX_PRICE INT64_C(100000000000000000)
// Times its tier's scale. In mills, and times the deepest market's area, it still fits 128 bits.
#define CONTENT_MAX_SCALED_PRICE ((money)CONTENT_MAX_PRICE * 10000000)
#define CONTENT_MAX_TIER_PRICE (CONTENT_MAX_SCALED_PRICE * 1000000)
#define CONTENT_MAX_QUANTITY INT64_C(1000000000)

typedef struct {
    item_id item;
    int32_t count;
} item_count;

// Where a record has a `tier`, it counts from 1 and says when a player may first have the thing.
// Its prices have been multiplied by that tier's scale.

// Goods.

typedef enum {
    RATING_POPULATION,
    RATING_INDUSTRY,
    RATING_AGRICULTURE,
    RATING_MINING,
    RATING_COUNT
} rating;

typedef struct {
    const char *name;
    category_id parent;      // NO_ID at the top of the tree
    rating made_by, used_by; // inherited from the parent unless given
} category_def;

// Commodities and factory items are one table: whatever is made can be carried and sold.
typedef struct {
    const char *name;  // iron_plate, Grain
    const char *title; // Iron plate, Grain
    category_id category;
    money mean_price, standard_deviation; // dollars
    int32_t depreciation_permille;        // of its value, per game year
    int32_t space, weight;                // space is at least 1
    int64_t market_depth;                 // units that a middling market trades
    uint32_t color;                       // 0xRRGGBB
    bool half_made;                       // it never enters a chest, or comes from a supply
    int32_t hold_seconds;                 // if not 0, half collapses in this long in a ship's hold
    const char *shape;                    // one of looks_of_items
    int32_t tier;
    int64_t shop_stock; // if not 0, ports that sell it have only this many, at a markup
    int64_t bin;        // if not 0, a warehouse keeps at least this many apart from its other goods
    bool sells_as_scrap;
} item_def;

// One commodity, or every commodity under a category. The other is NO_ID.
typedef struct {
    item_id item;
    category_id category;
} item_filter;

typedef struct {
    item_filter goods;
    bool percent;       // the price becomes `adjustment` percent of itself
    int64_t adjustment; // otherwise this many dollars are added
} news_effect;

typedef struct {
    const char *name, *msg;
    const news_effect *effects;
    int effect_count;
} news_def;

// Space.

typedef struct {
    const char *name, *possessive;
    uint32_t color; // of its star
} system_def;

typedef struct {
    const char *name, *type;
    system_id system;
    body_id parent;        // the planetoid that a moon orbits, or NO_ID
    int64_t orbit_radius;  // thousandths of an astronomical unit; 0 for a star
    int64_t orbit_seconds; // one turn, in real time; at least 1
    int32_t orbit_start;   // degrees at tick 0
    uint32_t color;
    const char *look; // here and below: one from base/looks.h, or empty to leave it to the painter
} body_def;

typedef enum { LIFT_ROCKET, LIFT_ELEVATOR, LIFT_COUNTER_GRAVITY, LIFT_COUNT } lift_kind;

typedef struct {
    item_filter goods;
    int32_t weight;
} place_weight;

typedef struct {
    item_id item;
    int32_t x, y, width, height;
} deposit_def;

typedef struct {
    money price;
    int32_t width, height;
    const deposit_def *deposits;
    int deposit_count;
    int32_t tier;
    plot_rules rules;
    const char *look;           // NULL for a puzzle's map
    const char *const *layouts; // share codes, for factory/plot_layout.h. The first is ready-made
    int layout_count;
} plot_def;

typedef struct {
    const char *name; // unique in the game: a name that two systems use gets the possessive
    const char *type, *about, *look;
    system_id system;
    body_id body;
    int32_t ratings[RATING_COUNT];
    lift_kind lift;
    int32_t pirates;                // a rating: how dangerous flights to and from it are
    bool pirate_world;              // they run the place
    const place_weight *production; // what it sells; always single commodities
    const place_weight *consumption;
    const place_id *jumps;    // the gates that this gate reaches; always mutual
    const system_id *origins; // where its people come from
    const plot_def *plots;
    int production_count, consumption_count, jump_count, origin_count, plot_count;
} place_def;

typedef struct {
    const char *name;
    money mean_price, standard_deviation;
    int32_t depreciation_permille;
    int64_t holdspace;
    int32_t weaponmount;
    int32_t speed_percent; // 100 flies in the times that travel_rules give
    int32_t tank;          // units of fuel
    const char *about, *look;
    int32_t module_slots;
    int32_t armor;          // the damage that disables it
    int32_t cover_percent;  // of the fire in its lane, what it stops from reaching those behind
    money upkeep;           // dollars for a game year under way
    int32_t resale_percent; // of what was paid, when new
    int32_t supply;         // in a fully stocked shipyard
    int32_t industry;       // the least rating of a port that builds it
    int32_t tier;
} ship_type_def;

typedef struct {
    const char *name, *look;
    int32_t least_rating, most_rating; // of the routes that it haunts
    int32_t armor, cover_percent, lasers, speed_percent;
    int64_t loot;
    bool is_fort; // it guards a base, with that armor and those lasers for each point of rating
} pirate_def;

typedef enum { EQUIPMENT_MODULE, EQUIPMENT_LASER, EQUIPMENT_WAREHOUSE, EQUIPMENT_COUNT } equipment;

enum { GRID_LANES = 3, GRID_RANKS = 3, GRID_CELLS = GRID_LANES * GRID_RANKS };

typedef enum { BANK_MAFIA, BANK_SYSTEM, BANK_CAPITAL, BANK_PLANETARY, BANK_KIND_COUNT } bank_kind;

typedef struct {
    const char *name;
    bank_kind kind;
    system_id system;
    place_id place; // a planetary bank's one world; NO_ID for its system's first port
} bank_def;

// Rates and risks are for a game year. Limits grow with the tier's multiplier.
typedef struct {
    int32_t deposit_permille, loan_permille;
    int64_t deposit_limit, loan_limit;
    int32_t wealth_percent; // all loans together may reach this, where it is above loan_limit
    int32_t fee_percent;    // of what is borrowed, owed at once
    int32_t failure_permille;
    int32_t bailout_low, bailout_high; // the percent of a deposit that a failure returns
    int32_t war_low, war_high;         // the percent that is left if a war reaches the bank
} bank_terms;

typedef struct {
    bank_terms terms[BANK_KIND_COUNT];
    int32_t loan_seconds;             // until a loan is overdue
    int32_t interest_ceiling_percent; // of a loan
    int32_t overdue_percent;          // of every sale
    int32_t closed_percent;           // of visits to the Syndicate; at most 50
    int32_t capital_percent;          // of a system's ports, most developed first, have a branch
    int32_t branch_open_percent;
    int32_t war_permille, war_reach_percent;
    int32_t rumors_per_disaster;
} banking_rules;

// Factories.

// Anything that can be built on a floor.
typedef struct {
    const char *name, *title, *about;
    part_kind kind;
    money cost;
    int32_t power;        // drawn; for a generator or solar panel, given
    int32_t length;       // tiles along its direction
    int32_t width;        // tiles across it
    int32_t period_ticks; // between items on what carries them; per tile for a train
    int32_t capacity;     // items in a buffer, station or train; tiles that a tunnel passes under
    int32_t batch;        // crafts made at once
    int32_t speed_numerator, speed_denominator;
    machine_id runs;    // whose recipes it runs: its own id, or that of a plainer machine
    machine_id upgrade; // the next better part that fits in its place, or NO_ID
    const char *look;
    uint32_t color; // of its trim; 0 leaves it to the painter
    int32_t tier;
    const struct research_def *opened_by; // in a career; or NULL
} machine_def;

static inline int machine_area(const machine_def *type) {
    return type->length * type->width;
}

// A miner's recipe has no inputs, and a generator's no outputs.
typedef struct {
    const char *name;
    machine_id machine;
    int32_t ticks; // at speed 1; every machine that runs it takes 60, 120, 180, 240, 360 or 720
    item_count inputs[CONTENT_MAX_RECIPE_ITEMS], outputs[CONTENT_MAX_RECIPE_ITEMS];
    int input_count, output_count;
    int32_t tier;   // no earlier than its machine and its goods
    rule_id rule;   // the only one under which it runs, or NO_ID
    int32_t primed; // crafts' worth of its half-made inputs that a machine starts with
    const struct research_def *opened_by; // in a career; or NULL
} recipe_def;

// The career.

typedef enum { UPGRADE_PRICE_EACH, UPGRADE_BATCH_SIZE, UPGRADE_BATCH_RATE, UPGRADE_COUNT } upgrade;

// One thing to do in a chapter's task, with the ship docked at `place`.
typedef struct {
    const char *action;         // Lower the bucket
    const char *story;          // told once it is done
    const char *face;           // of whoever speaks in that
    const char *visitors, *lid; // in the kitchen from then on; empty for no change
    place_id place;
    item_count bring[CONTENT_MAX_RECIPE_ITEMS], gives[CONTENT_MAX_RECIPE_ITEMS];
    int bring_count, give_count;
    money price;
    int32_t presses;
    int32_t wait_seconds; // after the step before
} task_step;

typedef struct {
    const char *name;            // Regular Peanut Butter
    const char *label;           // the small print on the jar
    const char *chapter, *story; // paragraphs end in '\n'
    const char *face, *guide;    // the faces beside its story, and beside the next step
    const char *visitors;        // in the kitchen from its purchase; empty for no change
    money price;                 // 0 for the first
    money multiplier;            // of jar value and upgrade prices
    item_id ingredient;          // what the pantry takes, or NO_ID
    uint32_t butter_color, lid_color, label_color;
    const char *look;
    int32_t energy_max, energy_seconds;
    place_id world;                                // whose plots it opens, or NO_ID
    item_id crate;                                 // what factories make of it, or NO_ID
    item_count delivery[CONTENT_MAX_RECIPE_ITEMS]; // to bring home before it can be bought
    int delivery_count;
    money trade_scale, factory_scale;
    bool opens_on_landing; // its chapter, its ingredient and its world's plots wait for that
    const char *summons;   // told meanwhile
    const task_step *steps;
    item_count reward[CONTENT_MAX_RECIPE_ITEMS]; // for the task
    int step_count, reward_count;
    int32_t reward_energy;
} tier_def;

extern const char *const content_rating_names[], *const content_lift_names[],
                                                     *const content_bank_kind_names[];

// A node of the research tree. Each level gives the same again, and costs twice as much as the
// last.
typedef struct research_def {
    const char *name, *about;
    int32_t tier, levels;
    effect_set gives;
    int32_t effect; // with `amount`, another way to write one effect; `gives` includes it
    int32_t amount;
    item_count cost[CONTENT_MAX_RECIPE_ITEMS];
    int cost_count;
    research_id after;       // its parent, which is listed before it; or NO_ID
    research_id instead_of;  // the other way at a fork, which only one can take; or NO_ID
    const machine_id *parts; // that it opens
    const recipe_id *recipes;
    int part_count, recipe_count;
} research_def;

typedef enum { WAY_KITCHEN, WAY_TRADE, WAY_FACTORIES, WAY_RISK, WAY_AWAY, WAY_COUNT } way_of_play;
extern const char *const content_way_names[];

// A player keeps one of each tier's perks.
typedef struct {
    const char *name, *about;
    int32_t tier;
    way_of_play suits;
    effect_set gives;
} perk_def;

// Bought with spoons, or won by finishing a run under a handicap. It lasts from run to run.
typedef struct {
    const char *name, *about;
    int32_t spoons; // 0 for one that must be won
    effect_set gives;
} heirloom_def;

// Taken for the whole of one run.
typedef struct {
    const char *name, *about;
    effect_set gives;
    heirloom_id prize;
} handicap_def;

// A step of the checklist that guides a new player.
typedef enum {
    GOAL_SELL_JARS,
    GOAL_BUY_UPGRADE,
    GOAL_BUY_GOODS,
    GOAL_SELL_GOODS_ELSEWHERE,
    GOAL_LEASE_PLOT,
    GOAL_MAKE_GOODS,
    GOAL_SELL_MADE_GOODS,
    GOAL_ORDER_FLEET,
    GOAL_BUY_TIER,
    GOAL_STOCK_PANTRY,
    GOAL_KIND_COUNT
} goal_kind;

typedef struct {
    const char *name, *hint;
    goal_kind kind;
} goal_def;

// Reached by making so many items in one minute.
typedef struct {
    const char *name;
    int32_t rate, energy;
    const machine_id *unlocks;
    int unlock_count;
    bool unlocks_bots;
} milestone_def;

// Earned by meeting all of its conditions at once.
typedef struct {
    const char *name, *group, *about;
    const condition_def *conditions;
    int condition_count;
    bool comes_with_time; // time alone may meet its conditions, and can't then undo that
} achievement_def;

typedef struct {
    int32_t edition; // of the base game; a career never moves to another
    int64_t cash;
    place_id home;
    ship_type_id ship;
    const char *ship_name;
    int32_t year_seconds;
    const place_id *known_ports; // whose prices a new captain has already seen
    int known_port_count;
    int32_t level_spoons, last_shelf_spoons; // for each level of a shelf, on leaving a run
    int32_t least_spoons;
    int32_t keeps_deliveries; // from fleets and standing orders at home
} career_rules;

// The chores that a tier can end.
typedef enum {
    AUTOMATION_TILL,
    AUTOMATION_HANDS,
    AUTOMATION_BUYERS,
    AUTOMATION_DISPATCHER,
    AUTOMATION_COUNT
} automation;

typedef struct {
    int32_t clicks_per_second; // at most 60
    int64_t first_values[UPGRADE_COUNT], first_prices[UPGRADE_COUNT];
    int32_t max_batch_rate;
    int32_t price_factor, third_price_factor;
    // A shelf at its first level. One unit lasts pantry_seconds.
    int32_t pantry_capacity, pantry_seconds, pantry_percent;
    int32_t pantry_room_per_percent; // of a jar's price, that research's room adds; 0 for none
    // Each further level takes and holds shelf_growth times as much, for shelf_percent.
    int32_t shelf_levels, shelf_growth, shelf_percent;
    const item_id *shelf_goods; // that have a shelf from the start
    int shelf_good_count;
    int32_t shelves_last;        // an ingredient's shelf outlasts its tier
    int32_t shelf_minutes;       // of spare stock that a shelf draws; with 0 it is filled by hand
    int32_t shelf_wait_minutes;  // for a delivery, until it has seen two
    int32_t shelf_bought_levels; // above these, it draws no faster than floors made the good
    int32_t shelf_made_minutes;  // over this long
    int32_t automation_tiers[AUTOMATION_COUNT]; // 0 for never
    int32_t buyer_percent;                      // of the cash over the reserve, for one upgrade
    int32_t buyer_payback_seconds;              // the longest, once the next tier is afforded
    int32_t boost_seconds, boost_factor, boost_energy;
} kitchen_rules;

typedef struct {
    int32_t spread_permille; // each side of the middle price; 1 to 500
    int32_t impact_permille; // how far emptying a market moves its price; 1 to 900
    int32_t refill_seconds;  // from empty to full
    int32_t step_seconds;    // how often prices move
    int32_t cycle_seconds;
    int32_t rating_permille;        // price change per point of demand over supply
    int32_t distance_permille;      // price lost per step through the category tree
    int32_t news_seconds;           // how long a story lasts
    int32_t news_percent;           // the share of time that a port has one
    int32_t scrap_permille;         // of the mean price, for what a warehouse can't hold
    int32_t lift_cents[LIFT_COUNT]; // per unit of weight; the elevator's is per unit of space
    int64_t warehouse_space;        // free at every port
    int32_t cap_percent;  // of a warehouse, that one good may fill by default; 0 for no cap
    int32_t shop_percent; // of the usual price, for goods with a shop_stock
} market_rules;

typedef struct {
    int32_t dock_seconds;     // part of every flight
    int32_t seconds_per_root; // times the square root of the distance in astronomical units
    int32_t jump_seconds;
    int32_t seconds_per_fuel; // of flight at speed 100
    int64_t fuel_price;       // dollars a unit at a middling port
    int32_t tow_factor;       // a tow home takes this many times as long
    int32_t rush_energy;
} travel_rules;

typedef struct {
    int32_t free_power;
    int32_t refund_percent, undo_seconds;
    int32_t terminal_percent; // each further supply or chest costs this much of the last
    int64_t warehouse_space;  // added by each plot
} factory_rules;

typedef struct {
    int64_t prices[EQUIPMENT_COUNT]; // at a middling port
    int32_t supplies[EQUIPMENT_COUNT];
    int32_t module_space, warehouse_space;
    int64_t laser_upkeep;
    int32_t resale_percent;  // of the lowest price at any port
    int32_t restock_seconds; // from sold out to fully stocked
    int32_t repair_percent;  // of a ship's mean price, to mend it when disabled
} port_rules;

typedef struct {
    int32_t turnaround_seconds; // from landing to trading and leaving
    int32_t retry_seconds;      // between tries while it waits
    int32_t reserve_percent;    // of the cash at the player's last command: fleets leave it alone
    int32_t losing_laps;        // in a row, after which a trading fleet pauses
    int32_t return_percent;     // of what a route's main load earns: the least for a return load
} fleet_rules;

// What a captain may order for one turn of a fight, and what pirates may be about to do in it.
typedef enum { TACTIC_FIRE, TACTIC_CHARGE, TACTIC_EVADE, TACTIC_AIM, TACTIC_COUNT } tactic;
typedef enum { MOVE_BROADSIDE, MOVE_TURN, MOVE_SCATTER, MOVE_COUNT } pirate_move;

// Percents of the damage of a turn without orders.
typedef struct {
    int32_t deals, takes;
} damage_percents;

typedef struct {
    int32_t ambush_percent;  // of flights, for each point of a route's rating
    int64_t least_worth;     // of a cargo that pirates will come for
    int32_t toll_percent;    // of the cargo's worth
    int32_t plunder_percent; // of the cargo in disabled ships
    int32_t turns;
    int32_t aim_percent[GRID_RANKS]; // from the front
    int32_t flee_energy, energy_debt;
    int32_t stall_seconds;

    int32_t order_seconds; // to give the next; 0 for no orders
    damage_percents exchanges[TACTIC_COUNT]
                             [MOVE_COUNT]; // but for TACTIC_FIRE, which changes nothing
    int32_t aimed_percent;                 // of the volley after a turn spent aiming

    int32_t cleared_seconds; // until a fallen base is rebuilt; 0 for no bases
    int32_t rebuilt_percent; // that its guards gain each time
    int32_t storm_energy;
    int64_t bounty;       // in each tier, times its trade_scale and the base's rating
    int32_t band_percent; // of its base's hoard and bounty, that beating one band wins
} combat_rules;

// Why a port wants something.
typedef struct {
    const char *title;
} occasion_def;

typedef struct {
    int32_t tier; // from which ports offer them; 0 for never
    int32_t offer_percent, offer_minutes;
    int32_t signings, signing_minutes;           // a player may take so many in so long
    int32_t bonus_permille;                      // of the next tier's price
    int32_t goods_percent;                       // of their mean price, that the goods are paid at
    int32_t stake_percent;                       // of the bonus
    int32_t present_percent;                     // of offers are for the present tier's goods
    int32_t rate_percent;                        // of offers are for a rate
    int32_t least_lot_percent, most_lot_percent; // of a seller's stock
    int32_t least_minutes, most_minutes;         // for a lot
    int32_t rate_minutes, lead_minutes, ahead_minutes;
    const occasion_def *lots, *rates;
    int lot_count, rate_count;
} contract_rules;

typedef struct {
    int32_t tier; // from which she flies, and the least of the goods that she trades; 0 for never
    const char *name, *ship, *face;
    int32_t rest_minutes, warning_minutes, stay_minutes;
    int32_t cut_percent, undercut_percent; // off a market's price
    int32_t quota_percent;                 // of what it takes when rested, that undercuts her
    int32_t outbuild_levels;
    int32_t plot_percent;                   // of its price, for a plot that she bids for
    int32_t bid_percent, bid_bonus_percent; // of offers that she bids for, and of their bonus
    int32_t at_once;                        // markets, in a shared world
    const char *says_idle, *says_coming, *says_selling, *says_fighting, *says_left, *says_undercut,
        *says_outbuilt;
    int32_t friend_after; // the chapter that changes her words, and nothing else; 0 for none
    const char *friend_idle, *friend_selling, *friend_gone;
} rival_rules;

// One YAML file. A save keeps these, and a remote screen is sent them.
typedef struct {
    const char *pack; // "base" for the game's own
    const char *path; // for messages
    const char *text; // UTF-8
} content_source;

typedef struct content {
    const category_def *categories;
    const item_def *items;
    const news_def *news;
    const system_def *systems;
    const body_def *bodies;
    const place_def *places;
    const ship_type_def *ship_types;
    const pirate_def *pirates;
    const bank_def *banks;
    const machine_def *machines;
    const recipe_def *recipes;
    const rule_def *rules;
    int rule_count;
    const tier_def *tiers;
    const goal_def *goals;
    const milestone_def *milestones;
    const research_def *research;
    const perk_def *perks;
    int milestone_count, research_count, perk_count;
    const heirloom_def *heirlooms;
    const handicap_def *handicaps;
    int heirloom_count, handicap_count;
    const achievement_def *achievements;
    int achievement_count;
    const content_source *sources;
    int category_count, item_count, news_count, system_count, body_count, place_count,
        ship_type_count, pirate_count, bank_count, machine_count, recipe_count, tier_count,
        goal_count, source_count;

    career_rules career;
    kitchen_rules kitchen;
    market_rules market;
    travel_rules travel;
    factory_rules factory;
    port_rules port;
    fleet_rules fleet;
    combat_rules combat;
    banking_rules banking;
    contract_rules contracts;
    rival_rules rival;

    uint64_t hash;         // of the sources' text, in order
    uint64_t lasting_hash; // the same without CONTENT_RUN_PACK, so it is equal in every run

    sine_table sines; // for orbits and price cycles; rules have no globals to keep it in
} content;

// The base game, then each pack (a file or a folder of them) laid over it.
content *content_load(const char *const *packs, int pack_count, reason *why);
// The same from text in memory, which is copied.
content *content_from_sources(const content_source *sources, int count, reason *why);
// What a game that runs on `old` goes on with, given today's base and its packs: those, or if that
// base is of another edition, the packs laid over its own.
content *content_renew(const content *old, const content_source *sources, int count, reason *why);
// The base game that went with a version of the rules, for a state that has no copy of its own.
content *content_load_for_rules(int64_t version, reason *why);
void content_free(content *data);

// Names match as text_same_name says. Each gives NO_ID and a reason if there is no such thing.
item_id content_find_item(const content *data, const char *name, reason *why);
place_id content_find_place(const content *data, const char *name, reason *why);
machine_id content_find_machine(const content *data, const char *name, reason *why);
recipe_id content_find_recipe(const content *data, const char *name, reason *why);
rule_id content_find_rule(const content *data, const char *name, reason *why);
ship_type_id content_find_ship_type(const content *data, const char *name, reason *why);
bank_id content_find_bank(const content *data, const char *name, reason *why);
perk_id content_find_perk(const content *data, const char *name, reason *why);
heirloom_id content_find_heirloom(const content *data, const char *name, reason *why);
handicap_id content_find_handicap(const content *data, const char *name, reason *why);
achievement_id content_find_achievement(const content *data, const char *name, reason *why);
research_id content_find_research(const content *data, const char *name, reason *why);

// The first recipe that gives the item without using it, or NO_ID.
recipe_id content_recipe_for(const content *data, item_id item);

bool content_filter_matches(const content *data, item_filter filter, item_id item);
