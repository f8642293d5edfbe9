// The world: a pure function of its seed, its content and a list of timed commands.
// This header and those named state.h in its folders are its whole state. Every field that is not
// marked as derived is listed in state/tables.c, which is what saves, hashes and frees it.
#pragma once

#include "base/array.h"
#include "base/text.h"
#include "content/content.h"
#include "energy/energy.h"
#include "factory/floor.h"
#include "world/contracts/state.h"
#include "world/fleet/state.h"

// Goes up whenever the same commands would give another result, or the list of state changes.
enum { WORLD_RULES_VERSION = 2 };
enum { WORLD_MAX_PLAYERS = 1000 };
#define WORLD_MAX_TICK INT64_C(1000000000000000)

typedef int32_t player_id;

// The key of a row about one good in one place. Such rows are kept sorted; see goods_rows.h.
typedef struct {
    place_id place; // IN_HOLD for the ship's cargo
    item_id item;
} good_at;
enum { IN_HOLD = NO_ID };

typedef struct {
    int64_t tick, count;
} click_burst;

// In units of a shelf's good.
typedef struct {
    int64_t arrived; // at home
    int64_t used;    // by floors there
    int64_t made;    // by floors anywhere
} shelf_minute;

typedef struct {
    item_id item;
    int32_t level, limit;
    int64_t stock;         // the ticks that it would last at the first level
    int64_t drawn;         // units, ever
    int64_t gauge;         // of the good's supply, as the minute began
    int64_t claim;         // units that others must leave in the warehouse
    bool is_shared;        // with floors at home
    bool fell_short;       // for a thin supply: it tries no level that its supply has not proved
    shelf_minute *minutes; // the latest, oldest first
} shelf;

typedef struct {
    int32_t tier; // from 0
    int32_t levels[UPGRADE_COUNT];
    money jars, jars_made;
    int64_t jar_fraction;   // of MULTIPLIER_ONE
    int64_t batch_progress; // the bar is full at TICKS_PER_SECOND
    int64_t hand_progress;  // likewise; below 0 while the player's clicks stand in for theirs
    int64_t boost_ticks;    // how much longer it lasts
    int64_t clicks, click_record;
    click_burst *recent_clicks; // those of the last second
    shelf *shelves;             // in the order of their opening
    int64_t watch_until;        // shelves draw at every shift up to this tick
    int64_t slow_from; // slow cooking begins then, unless a command comes first; 0 for never
    bool buyer_off[UPGRADE_COUNT];
    int64_t buyers_due; // they look at the first sale from this tick on; 0 for never

    // Derived.
    effect_set effects; // the player's, with all that adds to a jar's price in EFFECT_JAR_PRICE
    money multiplier;   // of all the shelves
    int64_t tick;       // behind the world's only during an advance
} kitchen;

typedef struct {
    good_at key;
    int64_t quantity;
    int64_t set_aside; // of the quantity, kept for fleets: nothing else may take it
    money cost;        // of the whole quantity
    int64_t bought_at; // the average tick
    // What factories did since the books were last done; cost and bought_at don't include it yet.
    int64_t made, used, scrapped;
} holding;

// A warehouse sells whatever it has over `keep`, once a minute, down to `min_price`.
typedef struct {
    good_at key;
    int64_t keep;
    money min_price;
} standing_order;

// The player's own limit on a good in a warehouse; see caps.h.
typedef struct {
    good_at key;
    int64_t quantity;
} good_cap;

typedef struct {
    good_at key;
    int64_t tick, hold_quantity, warehouse_quantity;
    bool buy;
    money total, profit;
} past_order;

typedef struct {
    good_at key;
    int64_t bought, sold, made, scrapped;
    int64_t collapsed; // in holds anywhere; only the row for home counts it
    money spent, revenue, profit;
} good_totals;

// The lines of the profit and loss report. Income is positive.
typedef enum {
    ACCOUNT_JARS,
    ACCOUNT_KITCHEN_UPGRADES,
    ACCOUNT_PANTRY,
    ACCOUNT_SALES,
    ACCOUNT_COST_OF_SALES,
    ACCOUNT_LIFTING,
    ACCOUNT_FUEL,
    ACCOUNT_FACTORY_OUTPUT,
    ACCOUNT_FACTORY_INPUT,
    ACCOUNT_SCRAP,
    ACCOUNT_BUILDING,
    ACCOUNT_INTEREST,
    ACCOUNT_BANK_LOSSES,
    ACCOUNT_SHIPS,
    ACCOUNT_UPKEEP,
    ACCOUNT_PIRATES,
    ACCOUNT_COLLAPSE,
    ACCOUNT_CONTRACTS,
    ACCOUNT_COUNT
} account_kind;

typedef enum { TRADE_KITCHEN, TRADE_SHIPPING, TRADE_FACTORIES, TRADE_COUNT } trade_kind;

// A tier that was reached, what each trade had earned by then, and how far its chapter has got.
typedef struct {
    int64_t tick;
    money earned[TRADE_COUNT];
    bool landed;            // on its world, if it waited for that
    int32_t steps, presses; // done of its task, and toward the next step
    int64_t stepped_at;
} rung;

// All that markets and the rest had brought in, as a minute ended; see income.h.
typedef struct {
    money total;
} takings;

// Handed over toward the next tier.
typedef struct {
    item_id item;
    int64_t quantity;
} delivery;

typedef struct {
    research_id research;
    int32_t level;
} discovery;

typedef struct {
    perk_id perk;
} kept_perk;

// Prices are a function of time, so when a port was last seen says what was seen there.
typedef struct {
    place_id place;
    int64_t tick;
} visit;

typedef struct {
    place_id place;
    int32_t number; // from 1, among the place's plots
    factory_floor *floor;
    factory_part *planned; // waiting for the construction bots, in order
} plot;

// What the chests of one world have delivered of one good; see output.h.
enum { OUTPUT_SCALES = 4, OUTPUT_BUCKETS = 64 };
typedef struct {
    good_at key;
    int64_t tick;  // up to which the buckets are current
    int64_t since; // the minute of the first delivery
    int64_t minutes_up, best_minute;
    int64_t taken; // by supplies, this minute
    int64_t lent;  // taken earlier, and perhaps still on a floor; kept only for shelves' goods
    int64_t buckets[OUTPUT_SCALES][OUTPUT_BUCKETS];
} output_history;

typedef struct {
    int64_t rate, tick; // a milestone, and when it was reached
} milestone_mark;

typedef struct {
    achievement_id achievement;
} trophy;

typedef struct {
    int32_t kind; // a part_kind
    int64_t count;
} part_tally;

// See achievements/deeds.h.
typedef struct {
    int64_t of[DEED_COUNT]; // by measure_kind
    part_tally *built;
    int64_t last_command; // its tick
    int64_t claimed_rate; // the most that chests got in a minute, whether or not it was made
} deed_record;

// Interest is kept exactly, as dollars times permille times ticks.
typedef struct {
    bank_id bank;
    money deposit, deposit_interest;
    money loan, loan_interest;
    int64_t due;
    money last_loss;
    int64_t last_loss_tick;
    bool lost_to_war;
} bank_account;

// A run that was finished and left.
typedef struct {
    int64_t ticks; // from its start to its last tier
    int64_t spoons;
    handicap_id handicap; // or NO_ID
} past_run;

typedef struct {
    heirloom_id heirloom;
} keepsake;

// What a player carries from run to run, and the terms of this one; see runs/runs.h.
typedef struct {
    int64_t spoons;       // to spend
    handicap_id handicap; // or NO_ID
    keepsake *heirlooms;
    past_run *past; // oldest first
} run_record;

// Lets a command be sent again without being carried out again.
typedef struct {
    uint64_t id, message; // hashes
} receipt;

// Where a place's plots are in a player's list.
typedef struct {
    uint16_t first, count;
} plot_span;

typedef struct {
    char name[NAME_SIZE]; // empty until the first login
    money cash;
    int64_t goals_met; // a bit for each goal_kind
    energy energy;     // counted in ticks
    kitchen kitchen;
    rung *rungs; // one for each tier so far
    delivery *deliveries;
    discovery *discoveries;
    kept_perk *perks;
    voyage ship;   // the captain's
    fleet *fleets; // the first flies with the captain
    int64_t ships_bought;
    money reserve;        // the cash that fleets leave alone
    int32_t usual_stance; // of a new fleet
    bool dispatcher_off;
    annex *annexes;
    fight_report *reports; // oldest first
    fight_totals fights;
    pirate_base *bases;
    contract *contracts; // oldest first
    contract_totals contract_totals;
    rivalry rival;
    raid *raids; // only the latest
    money accounts[ACCOUNT_COUNT];
    takings *takings; // oldest first
    holding *holdings;
    standing_order *standing_orders;
    good_cap *caps;
    past_order *past_orders; // oldest first
    good_totals *totals;
    visit *visits;
    plot *plots; // those of one place are together
    output_history *outputs;
    milestone_mark *milestones;
    trophy *trophies; // the achievements earned, in the content's order
    deed_record deeds;
    bank_account *bank_accounts;
    int64_t banked_until; // the tick that interest has been worked out to
    int64_t voyages;      // flights begun, which is what the Syndicate's hours go by
    run_record runs;
    receipt *receipts;

    // Derived; see effects.h.
    effect_set effects;
    plot_span plots_at[CONTENT_MAX_PLACES];
    money spent_on_goods; // derived; see income.h
} player;

// How far recent trades have drawn a market down. It fades as the market refills.
typedef struct {
    good_at key;
    int64_t pressure; // net units bought, times the ticks that a refill takes
    int64_t tick;
} market_pressure;

// What the rival takes off a market's price.
typedef struct {
    good_at key;
    int32_t percent;
    int64_t begins, ends;
} price_cut;

// Told of each order that a fleet carries out: how much it moved, and why no more.
typedef struct {
    void (*see)(void *context, const fleet *self, const fleet_order *done, int64_t moved,
                halt obstacle);
    void *context;
} order_watcher;

typedef struct {
    const content *content;
    uint64_t seed;
    int64_t tick;
    player *players;
    market_pressure *pressures;
    price_cut *price_cuts;
    port_sale *ship_sales, *equipment_sales;

    // Derived.
    struct listing *listings; // by place, then item
    factory_engine *engine;
    int64_t horizon;       // where the advance under way will end
    order_watcher watcher; // only a forecast's copy has one
} world;

// The content must outlive the world.
world *world_create(const content *data, uint64_t seed);
void world_free(world *game);

// The name has been checked, or is empty.
player_id world_add_player(world *game, const char *name);
player_id world_find_player(const world *game, const char *name);

// Advancing by a and then by b equals advancing by a + b.
void world_advance(world *game, int64_t ticks);

// Whether anything must be stepped minute by minute. If not, an advance takes constant time
// once the shelves have used up what is at home.
bool world_is_busy(const world *game);
