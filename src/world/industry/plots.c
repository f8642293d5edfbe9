#include "world/industry/plots.h"

#include "content/formulas.h"
#include "world/achievements/deeds.h"
#include "world/contracts/rival.h"
#include "world/effects.h"
#include "world/industry/output.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/shelf_filling.h"
#include "world/player.h"
#include "world/runs/runs.h"
#include "world/trade/caps.h"
#include "world/trade/holdings.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

const plot_def *plots_land(const content *data, place_id place, int64_t number, reason *why) {
    const place_def *port = &data->places[place];
    if (number < 1 || number > port->plot_count) {
        reason_set(why, "%s has no plot %" PRId64 "; it has %d.", port->name, number,
                   port->plot_count);
        return NULL;
    }
    return &port->plots[number - 1];
}

const plot *plots_find(const world *game, const player *captain, place_id place, int64_t number,
                       reason *why) {
    for (int i = 0; i < LENGTH(captain->plots); i++) {
        if (captain->plots[i].place == place && captain->plots[i].number == number) {
            return &captain->plots[i];
        }
    }
    if (plots_land(game->content, place, number, why)) {
        reason_set(why, "You have not leased plot %" PRId64 " on %s.", number,
                   game->content->places[place].name);
    }
    return NULL;
}

machine_census plots_census(const player *captain, recipe_id recipe) {
    machine_census found = {0, NO_ID};
    int most = 0;
    for (int i = 0; i < LENGTH(captain->plots) && recipe != NO_ID; i++) {
        int count = floor_count_recipe(captain->plots[i].floor, recipe);
        found.machines += count;
        found.place = count > most ? captain->plots[i].place : found.place;
        most = MAX(most, count);
    }
    return found;
}

bool plots_makes(const content *data, const plot *leased, item_id item) {
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        if (recipe_makes(&data->recipes[id], item) && floor_count_recipe(leased->floor, id)) {
            return true;
        }
    }
    return false;
}

static void count_supply(item_count **goods, item_id item) {
    item_count *known = FIND(row, *goods, row->item == item);
    if (known) {
        known->count++;
    } else {
        arrput(*goods, ((item_count){item, 1}));
    }
}

item_count *plots_shipped_in(const content *data, const player *captain, good_at product) {
    item_count *goods = NULL;
    EACH(leased, captain->plots) {
        if (leased->place != product.place ||
            !plots_land(data, leased->place, leased->number, NULL)->rules.count ||
            !plots_makes(data, leased, product.item)) {
            continue;
        }
        factory_design built = floor_design(leased->floor);
        EACH(part, built.parts) {
            if (data->machines[part->type].kind == PART_SUPPLY && part->item != NO_ID) {
                count_supply(&goods, part->item);
            }
        }
        design_free(&built);
    }
    return goods;
}

bool plots_restore_floor(const world *game, plot *leased, const char *state, reason *why) {
    const plot_def *land = plots_land(game->content, leased->place, leased->number, why);
    if (!land) {
        return false;
    }
    json_t *tree = json_loads(state, JSON_REJECT_DUPLICATES, NULL);
    leased->floor =
        floor_from_json(game->engine, land, game->content->factory.free_power, tree, why);
    json_decref(tree);
    return leased->floor && (floor_tick(leased->floor) == game->tick ||
                             REFUSE(why, "The floor is not at the world's tick."));
}

// The engine works on a copy of the warehouse. This happens many times in each minute of a
// catch-up, so only the goods that are listed are copied. NULL lists them all.
static void open_store(const world *game, const player *captain, place_id place,
                       const item_id *goods, factory_warehouse *store) {
    const content *data = game->content;
    holding_range held = holdings_at(captain, place);
    store->capacity = holdings_capacity(game, captain, place);
    store->used = holdings_space_of(data, held);
    caps_fill_store(data, captain, place, goods, store);
    int count = goods ? LENGTH(goods) : data->item_count;
    for (int i = 0, row = 0; i < count; i++) {
        good_at good = {place, goods ? goods[i] : i};
        while (row < held.count && held.rows[row].key.item < good.item) {
            row++;
        }
        bool is_held = row < held.count && held.rows[row].key.item == good.item;
        // A shelf's claim may leave the stock below 0, so that it has the first of what chests
        // bring.
        int64_t kept =
            (is_held ? held.rows[row].set_aside : 0) +
            (place == data->career.home ? shelves_claim_on_floors(captain, good.item) : 0);
        store->stock[good.item] = (is_held ? held.rows[row].quantity : 0) - kept;
        store->cap[good.item] -= kept;
        store->delivered[good.item] = store->returned[good.item] = store->taken[good.item] = 0;
        store->scrapped[good.item] = store->lost[good.item] = 0;
    }
}

floor_stop *plots_stops(const world *game, const player *captain, const plot *leased) {
    factory_warehouse store;
    open_store(game, captain, leased->place, NULL, &store);
    return floor_stops(leased->floor, &store);
}

// Only adds to counts, so it doesn't matter how the time was cut up.
static void close_store(const world *game, player *captain, place_id place, const item_id *goods,
                        const factory_warehouse *store, int64_t tick) {
    int count = goods ? LENGTH(goods) : game->content->item_count;
    for (int i = 0; i < count; i++) {
        item_id item = goods ? goods[i] : i;
        int64_t arrived = store->delivered[item] + store->returned[item];
        if (!arrived && !store->taken[item]) {
            continue;
        }
        good_at good = {place, item};
        holding *row = holdings_find(game, captain, good) ?: GOODS_OBTAIN(captain->holdings, good);
        row->quantity += arrived - store->scrapped[item] - store->taken[item];
        row->made += arrived - store->scrapped[item];
        row->used += store->taken[item];
        row->scrapped += store->scrapped[item];
        if (arrived) {
            good_totals *totals = trade_totals(game, captain, good);
            totals->made += store->delivered[item];
            totals->scrapped += store->scrapped[item];
        }
        output_record(game, captain, good, store->delivered[item], store->taken[item], tick);
        if (store->delivered[item]) {
            player_meet_goal(captain, GOAL_MAKE_GOODS);
        }
    }
}

static int floors_at(const player *captain, place_id place, factory_floor **floors) {
    plot_span span = captain->plots_at[place];
    for (int i = 0; i < span.count; i++) {
        floors[i] = captain->plots[span.first + i].floor;
    }
    return span.count;
}

// A shared world does this for every plot at every tick, and within a shift no warehouse is needed.
void plots_run_at(const world *game, player *captain, place_id place) {
    factory_floor *floors[CONTENT_MAX_PLOTS];
    int count = floors_at(captain, place, floors);
    int64_t tick = count ? floor_tick(floors[0]) : game->tick;
    if (tick / SHIFT_TICKS == game->tick / SHIFT_TICKS) {
        floor_advance(floors, count, NULL, game->tick);
        return;
    }
    const item_id *goods = floor_goods(floors, count);
    factory_warehouse store;
    while (tick < game->tick) {
        tick = output_next_sample(game, tick);
        open_store(game, captain, place, goods, &store);
        floor_advance(floors, count, &store, tick);
        close_store(game, captain, place, goods, &store, tick);
    }
}

void plots_run_for(const world *game, player *captain, good_at good) {
    factory_floor *floors[CONTENT_MAX_PLOTS];
    int count = floors_at(captain, good.place, floors);
    const item_id *goods = count ? floor_goods(floors, count) : NULL;
    if (!game->content->items[good.item].bin || FIND(item, goods, *item == good.item)) {
        plots_run_at(game, captain, good.place);
    }
}

void plots_run(const world *game, player *captain) {
    for (int i = 0; i < LENGTH(captain->plots);) {
        place_id place = captain->plots[i].place;
        plots_run_at(game, captain, place);
        i += captain->plots_at[place].count;
    }
}

bool plots_check_lease(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    const content *data = game->content;
    place_id place = wanted->plot.place;
    const plot_def *land = plots_land(data, place, wanted->plot.number, why);
    if (!land) {
        return false;
    }
    if (plots_find(game, captain, place, wanted->plot.number, NULL)) {
        return REFUSE(why, "That plot is already yours.");
    }
    int32_t lock = ladder_lock_on_plot(data, captain, place, land);
    if (!ladder_is_unlocked(data, captain, lock, "That plot", why) ||
        !runs_permit_plot(data, captain, place, land, why) ||
        !travel_has_seen(game, captain, place, why)) {
        return false;
    }
    out->cost = rival_plot_price(game, captain, place, wanted->plot.number);
    return player_can_pay(captain, out->cost, "This plot", why);
}

void plots_apply_lease(world *game, player *captain, const command *wanted, const quote *checked) {
    const content *data = game->content;
    const plot_def *land = plots_land(data, wanted->plot.place, wanted->plot.number, NULL);
    plot leased = {wanted->plot.place, (int32_t)wanted->plot.number,
                   floor_new(game->engine, land, effects_free_power(data, captain), game->tick)};
    int at = LENGTH(captain->plots);
    for (int i = 0; i < LENGTH(captain->plots); i++) {
        at = captain->plots[i].place == leased.place ? i + 1 : at;
    }
    arrput(captain->plots, leased);
    for (int i = LENGTH(captain->plots) - 1; i > at; i--) {
        captain->plots[i] = captain->plots[i - 1];
    }
    captain->plots[at] = leased;
    effects_refresh(data, captain);
    player_earn(captain, ACCOUNT_BUILDING, -checked->cost);
    player_meet_goal(captain, GOAL_LEASE_PLOT);
}

bool plots_check_edit(const world *game, const player *captain, const command *wanted, quote *out,
                      reason *why) {
    const plot *leased = plots_find(game, captain, wanted->plot.place, wanted->plot.number, why);
    floor_edit *edits = leased ? edits_from_json(game->content, wanted->plot.edits, why) : NULL;
    edit_quote terms = {0};
    bool fits = edits && ladder_allows_edits(game->content, captain, edits, why) &&
                milestone_allows(game, captain, edits, why) &&
                floor_check_edits(leased->floor, edits, LENGTH(edits), &terms, why);
    arrfree(edits);
    out->cost = terms.cost - terms.refund;
    out->overloads = terms.overloads;
    return fits && player_can_pay(captain, out->cost, "That", why);
}

// For edits that floor_check_edits has passed, at the net cost that it gave.
static void plots_edit(const world *game, player *captain, const plot *leased,
                       const floor_edit *edits, int count, money cost) {
    factory_warehouse store;
    open_store(game, captain, leased->place, NULL, &store);
    caps_lift(game, captain, leased->place, &store); // taking parts down is done by hand
    floor_apply_edits(leased->floor, edits, count, &store);
    close_store(game, captain, leased->place, NULL, &store, game->tick);
    player_earn(captain, ACCOUNT_BUILDING, -cost);
}

void plots_apply_edit(world *game, player *captain, const command *wanted, const quote *checked) {
    const plot *leased = plots_find(game, captain, wanted->plot.place, wanted->plot.number, NULL);
    floor_edit *edits = edits_from_json(game->content, wanted->plot.edits, NULL);
    plots_edit(game, captain, leased, edits, LENGTH(edits), checked->cost);
    deeds_note_edits(game->content, captain, edits);
    arrfree(edits);
}

// Construction bots: a plan of parts that gets built as cash allows.

json_t *plots_plan_to_json(const content *data, const factory_part *planned) {
    json_t *list = json_array();
    for (int i = 0; i < LENGTH(planned); i++) {
        json_array_append_new(list, part_to_json(data, &planned[i]));
    }
    return list;
}

bool plots_plan_from_text(const content *data, const char *text, factory_part **out, reason *why) {
    json_t *list = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    bool sound = json_is_array(list) && json_array_size(list) <= EDITS_MAX_IN_MESSAGE;
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        sound = part_from_json(data, json_array_get(list, i), arraddnptr(*out, 1), why);
    }
    json_decref(list);
    return sound;
}

// How many of the edits, from the first, fit both the floor and the purse.
static int longest_run(const plot *leased, const floor_edit *edits, int count, money cash,
                       money *cost) {
    int works = 0;
    *cost = 0;
    while (works < count) {
        int tried = works + (count - works + 1) / 2;
        edit_quote terms;
        if (floor_check_edits(leased->floor, edits, tried, &terms, NULL) && terms.cost <= cash) {
            works = tried;
            *cost = terms.cost;
        } else {
            count = tried - 1;
        }
    }
    return works;
}

static void build_plan(const world *game, player *captain, plot *leased) {
    if (!LENGTH(leased->planned) ||
        floor_price(leased->floor, leased->planned[0].type) > captain->cash) {
        return;
    }
    int count = LENGTH(leased->planned);
    floor_edit *edits = NEW_ARRAY(floor_edit, count);
    for (int i = 0; i < count; i++) {
        edits[i] = (floor_edit){EDIT_BUILD, leased->planned[i]};
    }
    int done = 0;
    while (done < count && floor_price(leased->floor, edits[done].part.type) <= captain->cash) {
        money cost = 0;
        int run = longest_run(leased, edits + done, count - done, captain->cash, &cost);
        if (run) {
            plots_edit(game, captain, leased, edits + done, run, cost);
        }
        done += MAX(run, 1); // a part that is affordable and still fails has lost its place
    }
    arrdeln(leased->planned, 0, (size_t)done);
    free(edits);
}

void plots_run_bots(const world *game, player *captain) {
    for (int i = 0; i < LENGTH(captain->plots); i++) {
        build_plan(game, captain, &captain->plots[i]);
    }
}

static bool check_parts(const world *game, const player *captain, const plot *leased,
                        const floor_edit *edits, quote *out, reason *why) {
    for (int i = 0; i < LENGTH(edits); i++) {
        if (edits[i].kind != EDIT_BUILD) {
            return REFUSE(why, "Edit %d: the bots only build.", i + 1);
        }
    }
    if (LENGTH(leased->planned) + LENGTH(edits) > EDITS_MAX_IN_MESSAGE) {
        return REFUSE(why, "At most %d parts can wait for the bots.", EDITS_MAX_IN_MESSAGE);
    }
    edit_quote terms = {0};
    bool fits = ladder_allows_edits(game->content, captain, edits, why) &&
                milestone_allows(game, captain, edits, why) &&
                floor_check_edits(leased->floor, edits, LENGTH(edits), &terms, why);
    out->cost = terms.cost;
    out->overloads = terms.overloads;
    return fits;
}

bool plots_check_plan(const world *game, const player *captain, const command *wanted, quote *out,
                      reason *why) {
    const milestone_def *needed = milestone_for_bots(game->content, captain);
    if (needed) {
        return REFUSE(why, "Construction bots unlock when your factories make %d items a minute.",
                      needed->rate);
    }
    const plot *leased = plots_find(game, captain, wanted->plot.place, wanted->plot.number, why);
    floor_edit *edits = leased ? edits_from_json(game->content, wanted->plot.edits, why) : NULL;
    bool fits = edits && check_parts(game, captain, leased, edits, out, why);
    arrfree(edits);
    return fits;
}

static plot *plot_of(const world *game, player *captain, const command *wanted) {
    const plot *found = plots_find(game, captain, wanted->plot.place, wanted->plot.number, NULL);
    return &captain->plots[found - captain->plots];
}

void plots_apply_plan(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    plot *leased = plot_of(game, captain, wanted);
    floor_edit *edits = edits_from_json(game->content, wanted->plot.edits, NULL);
    for (int i = 0; i < LENGTH(edits); i++) {
        arrput(leased->planned, edits[i].part);
    }
    deeds_note_edits(game->content, captain, edits);
    arrfree(edits);
    build_plan(game, captain, leased);
}

// Whoever calls parts off can't know how far the bots have got, so what they have built is taken
// down, and a place with neither is no error.
static bool check_call_off(const plot *leased, const floor_edit *removals, quote *out,
                           reason *why) {
    for (int i = 0; i < LENGTH(removals); i++) {
        if (removals[i].kind != EDIT_REMOVE) {
            return REFUSE(why, "Edit %d: only a removal calls a part off.", i + 1);
        }
    }
    floor_edit *built = plan_already_built(leased->floor, removals);
    edit_quote terms = {0};
    bool fits = !built || floor_check_edits(leased->floor, built, LENGTH(built), &terms, why);
    out->cost = -terms.refund;
    arrfree(built);
    return fits;
}

bool plots_check_cancel(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    const plot *leased = plots_find(game, captain, wanted->plot.place, wanted->plot.number, why);
    if (!leased || !wanted->plot.edits) {
        return leased &&
               (LENGTH(leased->planned) || REFUSE(why, "The bots have nothing to build there."));
    }
    floor_edit *removals = edits_from_json(game->content, wanted->plot.edits, why);
    bool fits = removals && check_call_off(leased, removals, out, why);
    arrfree(removals);
    return fits;
}

void plots_apply_cancel(world *game, player *captain, const command *wanted, const quote *checked) {
    plot *leased = plot_of(game, captain, wanted);
    if (!wanted->plot.edits) {
        arrfree(leased->planned);
        return;
    }
    floor_edit *removals = edits_from_json(game->content, wanted->plot.edits, NULL);
    floor_edit *built = plan_already_built(leased->floor, removals);
    plan_drop(&leased->planned, removals);
    if (built) {
        plots_edit(game, captain, leased, built, LENGTH(built), checked->cost);
    }
    arrfree(built);
    arrfree(removals);
}
