// Crates and science: building for them, supplying them, and where the results go.
#include "protocol/guide/guide.h"

#include "base/amount.h"
#include "protocol/layouts.h"
#include "world/effects.h"
#include "world/fleet/fleet.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/research.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

enum {
    WORTH_A_TRIP = 20,
    DEEPEST = 4,
    LAP_MINUTES = 5,
    LARGE_DELIVERY = 500,
    FEWEST_LINES = 4, // of crates: about what one port will go on buying
    MOST_LINES = 8,
    CRATES_A_LINE = 300 // toward a delivery, in a reasonable time
};

static bool on_crafting_page(advice_search *self, item_id item, item_id product) {
    self->given.product = product;
    return advice_is_about(self, "Crafting", self->data->items[item].name);
}

bool advice_builds(advice_search *self, const starter_line *line) {
    const char *location = name_of_port(self, line->place);
    self->given.place = line->place;
    self->given.plot = line->plot;
    if (line->leased) {
        return ADVICE_SENDS(self, action_factory_edit, .location = location, .plot = line->plot,
                            .edits = edits_to_json(self->data, line->edits));
    }
    return advice_is_about(self, "Plots", NULL) &&
           ADVICE_SENDS(self, action_factory_lease, .location = location, .plot = line->plot);
}

static bool advise_ground(advice_search *self, const starter_line *line) {
    if (!travel_has_seen(self->game, self->captain, line->place, NULL)) {
        return advise_flight(self, line->place, "see its plots");
    }
    return advise(self, "lease_plot", SCREEN_FACTORY,
                  "Your next line needs it. A world's plots share one warehouse.",
                  "in Plots ({factory_plots}), lease %s %d with Enter.",
                  name_of_port(self, line->place), line->plot) &&
           advice_builds(self, line);
}

static bool advise_building(advice_search *self, const starter_line *line, item_id item,
                            item_id product, const char *what, int64_t wanted) {
    if (line->layout) {
        int64_t best = layout_best_rate(self->game, self->captain,
                                        plots_land(self->data, line->place, line->plot, NULL),
                                        line->layout->product);
        reason detail;
        reason_set(&detail,
                   best > line->rate ? "It makes %" PRId64 " a minute. Your own could make %" PRId64
                                       "."
                                     : "It makes %" PRId64 " a minute.",
                   line->rate, best);
        advise(self, "build_line", SCREEN_FACTORY, detail.text,
               "on %s %d, build the ready-made line ({factory_ready_made}).",
               name_of_port(self, line->place), line->plot);
        self->given.product = product;
        return advice_is_about(self, NULL, name_of(self, item)) && advice_builds(self, line);
    }
    reason detail, several;
    reason_set(&several, "%" PRId64 " more %s lines", wanted, title_of(self, item));
    reason_set(&detail,
               "One makes %" PRId64
               " a minute, for %s. {B} puts it in your hand, and {floor_build} builds it.",
               line->full_rate, format_price(line->cost).text);
    advise(self, "build_line", SCREEN_CAREER, detail.text, "in Crafting ({C}), build ({B}) %s.",
           wanted > 1 ? several.text : what);
    self->given.lines = wanted;
    return on_crafting_page(self, item, product) && advice_builds(self, line);
}

bool advise_planned_line(advice_search *self, starter_line *line, item_id item, item_id product,
                         const char *which, int64_t wanted) {
    char what[2 * NAME_SIZE];
    text_format(what, sizeof what, "%s %s line", which, title_of(self, item));
    bool given = (!effect_of(self->captain, EFFECT_NO_SPLITTERS) ||
                  ladder_allows_edits(self->data, self->captain, line->edits, NULL)) &&
                 advice_can_pay(self, money_add(line->cost, line->lease), what) &&
                 (line->leased ? advise_building(self, line, item, product, what, wanted)
                               : advise_ground(self, line));
    arrfree(line->edits);
    return given;
}

static bool advise_line(advice_search *self, item_id item, item_id product, const char *which) {
    starter_line line;
    return starter_line_plan(self->game, self->captain, item, product, &line, NULL) &&
           advise_planned_line(self, &line, item, product, which, 1);
}

bool advise_power(advice_search *self) {
    EACH(leased, self->captain->plots) {
        starter_line panels;
        if (!starter_line_plan_power(self->game, self->captain, leased, &panels)) {
            continue;
        }
        bool given =
            advice_can_pay(self, panels.cost, "solar panels") &&
            advise(self, "build_power", SCREEN_FACTORY,
                   "A line that gets no power stands still. Solar panels can go on any free tile.",
                   "%s %d is short of power. Build some ({floor_power}).",
                   name_of_port(self, leased->place), leased->number) &&
            advice_builds(self, &panels);
        arrfree(panels.edits);
        if (given) {
            return true;
        }
    }
    return false;
}

static bool sends_ship(advice_search *self, const char *kind, good_at from, place_id to) {
    return ADVICE_SENDS(self, action_fleet_take_route, .kind = kind,
                        .commodity = name_of(self, from.item),
                        .from = name_of_port(self, from.place), .to = name_of_port(self, to)) &&
           on_crafting_page(self, from.item, from.item);
}

// What a product still lacks. An input that no port sells needs a line; any other needs a ship.
typedef struct {
    place_id works;
    item_id unbuilt, outrun; // with no line; with too few for the machines that take it
    place_id unseen;         // a port that a supply ship would have to know
    bool unsupplied, out_of_stock;
    bool has_ship; // that brings too little
} shortfall;

static int64_t count_of(const item_count *goods, int count, item_id item) {
    int64_t total = 0;
    for (int i = 0; i < count; i++) {
        total += goods[i].item == item ? goods[i].count : 0;
    }
    return total;
}

// Reckoned as if each recipe ran on its plainest machine. Older tiers' lines take their share too.
static int64_t lacking_a_minute(const advice_search *self, item_id item) {
    int64_t surplus = 0;
    for (recipe_id id = 0; id < self->data->recipe_count; id++) {
        const recipe_def *def = &self->data->recipes[id];
        int64_t gain = count_of(def->outputs, def->output_count, item) -
                       count_of(def->inputs, def->input_count, item);
        if (gain) {
            surplus += gain * plots_census(self->captain, id).machines * TICKS_PER_MINUTE /
                       part_craft_ticks(self->data, def->machine, id);
        }
    }
    return -surplus;
}

// Whether the fleets that unload it there buy enough to last a lap. One with no bound does.
static bool is_shipped_in(const advice_search *self, good_at input) {
    int64_t bought = 0;
    EACH(group, self->captain->fleets) {
        if (!FIND(given, group->orders,
                  given->action == DO_UNLOAD && given->item == input.item &&
                      given->place == input.place)) {
            continue;
        }
        const fleet_order *buys =
            FIND(given, group->orders, given->action == DO_BUY && given->item == input.item);
        if (!buys || !buys->quantity) {
            return true;
        }
        bought += buys->quantity;
    }
    return bought && bought >= lacking_a_minute(self, input.item) * LAP_MINUTES;
}

// False if no port sells it.
static bool survey_purchase(const advice_search *self, good_at input, shortfall *found) {
    place_id seller = routes_nearest_seller(self->game, self->captain, input.item, input.place);
    if (seller == NO_ID) {
        return false;
    }
    if (holdings_available(self->captain, input) < WORTH_A_TRIP && !is_shipped_in(self, input)) {
        found->unsupplied = true;
        found->has_ship |= advice_fleet_that(self, DO_UNLOAD, input) != NULL;
    }
    if (!travel_has_seen(self->game, self->captain, seller, NULL)) {
        found->unseen = seller;
    }
    return true;
}

static void survey_inputs(const advice_search *self, item_id item, int depth, shortfall *found) {
    recipe_id id = content_recipe_for(self->data, item);
    if (id == NO_ID || depth > DEEPEST) {
        return;
    }
    if (found->unbuilt == NO_ID && !plots_census(self->captain, id).machines) {
        found->unbuilt = item;
    }
    for (int i = 0; i < self->data->recipes[id].input_count; i++) {
        good_at input = {found->works, self->data->recipes[id].inputs[i].item};
        bool in_stock = holdings_available(self->captain, input) >= WORTH_A_TRIP;
        found->out_of_stock |= !in_stock;
        if (!survey_purchase(self, input, found)) {
            found->outrun =
                !in_stock && lacking_a_minute(self, input.item) > 0 ? input.item : found->outrun;
            survey_inputs(self, input.item, depth + 1, found);
        }
    }
}

static shortfall survey(const advice_search *self, item_id product) {
    shortfall found = {starter_line_works(self->game, self->captain, product), NO_ID, NO_ID, NO_ID};
    if (found.works != NO_ID) {
        survey_inputs(self, product, 0, &found);
    }
    return found;
}

static bool advise_making(advice_search *self, item_id product, shortfall lacks,
                          ship_purpose purpose) {
    if (lacks.unbuilt != NO_ID) {
        return advise_line(self, lacks.unbuilt, product, "one");
    }
    if (!lacks.unsupplied) {
        return false;
    }
    if (lacks.unseen != NO_ID) {
        return advise_flight(self, lacks.unseen, "let your fleets buy supplies there");
    }
    if (!advice_has_spare_ship(self)) {
        return advise_ship(self, purpose);
    }
    advise(self, "supply_line", SCREEN_CAREER,
           lacks.has_ship
               ? "Your fleets bring less than its lines use."
               : "A spare ship will keep buying what it takes, and unload that at the factory.",
           "in Crafting ({C}), have %s ship supply ({U}) %s.", lacks.has_ship ? "another" : "a",
           title_of(self, product));
    return sends_ship(self, "supply", (good_at){NO_ID, product}, lacks.works);
}

bool advise_shipping_in(advice_search *self, good_at made) {
    shortfall lacks = {made.place, NO_ID, NO_ID, NO_ID};
    item_count *goods = plots_shipped_in(self->data, self->captain, made);
    EACH(good, goods) {
        survey_purchase(self, (good_at){made.place, good->item}, &lacks);
    }
    arrfree(goods);
    return advise_making(self, made.item, lacks, FOR_SHELF);
}

static bool advise_delivery(advice_search *self, item_count owed) {
    delivery_progress progress = ladder_progress(self->game, self->captain, owed);
    if (progress.at_hand &&
        (progress.at_hand >= MIN(owed.count / 4, LARGE_DELIVERY) || !progress.lacking)) {
        advise(self, "deliver", SCREEN_CAREER,
               "Delivered crates count toward the next tier for good, and free the warehouse.",
               "on the Ladder ({L}), deliver ({D}) %" PRId64 " crates.", progress.at_hand);
        return advice_is_about(self, "Ladder", NULL) && ADVICE_SENDS(self, action_career_deliver);
    }
    return progress.lacking && holdings_available(self->captain, (good_at){IN_HOLD, owed.item}) &&
           advise_flight(self, self->data->career.home, "deliver your crates");
}

bool advise_standing_order(advice_search *self, good_at good, const char *detail) {
    const item_def *item = &self->data->items[good.item];
    advise(self, "sell_surplus", SCREEN_MARKET, detail,
           "in the Warehouse ({market_warehouse}), sell %s by order ({market_standing_order}).",
           item->title);
    self->given.place = good.place;
    return advice_is_about(self, "Warehouse", item->name) &&
           ADVICE_SENDS(self, action_warehouse_standing_order,
                        .location = name_of_port(self, good.place), .commodity = item->name);
}

static bool advise_outlet(advice_search *self, good_at crates, bool owed) {
    place_id home = self->data->career.home;
    bool carried = owed ? crates.place == home ||
                              advice_fleet_that(self, DO_UNLOAD, (good_at){home, crates.item})
                        : advice_fleet_that(self, DO_SELL, (good_at){NO_ID, crates.item}) ||
                              GOODS_FIND(self->captain->standing_orders, crates);
    if (carried || (!owed && effect_of(self->captain, EFFECT_NO_MARKETS)) ||
        holdings_available(self->captain, crates) < WORTH_A_TRIP) {
        return false;
    }
    if (!owed && listing_of(self->game, crates)->wanted) {
        return advise_standing_order(self, crates, "This world craves them, so no ship is needed.");
    }
    place_id buyer = owed ? NO_ID : advice_unseen_buyer(self, crates.item);
    if (buyer != NO_ID) {
        return advise_flight(self, buyer, "find a buyer for crates");
    }
    if (!advice_has_spare_ship(self)) {
        return advise_ship(self, FOR_CRATES);
    }
    advise(self, owed ? "haul_crates" : "sell_crates", SCREEN_CAREER,
           "A spare ship will load them at the factory, lap after lap.",
           "in Crafting ({C}), send a ship to %s.",
           owed ? "haul crates home ({H})" : "sell your crates ({S})");
    return owed ? sends_ship(self, "haul", crates, home)
                : sends_ship(
                      self, "sell", crates,
                      routes_best_buyer(self->game, self->captain, crates.item, crates.place));
}

unsold_crates find_unsold_crates(const world *game, const player *captain) {
    item_id crate = game->content->tiers[captain->kitchen.tier].crate;
    if (crate == NO_ID || effect_of(captain, EFFECT_NO_MARKETS)) {
        return (unsold_crates){0};
    }
    unsold_crates pile = {{starter_line_works(game, captain, crate), crate}};
    if (pile.stored.place == NO_ID || GOODS_FIND(captain->standing_orders, pile.stored) ||
        advice_fleet_that(&(advice_search){.captain = captain}, DO_SELL, (good_at){NO_ID, crate})) {
        return pile;
    }
    pile.count =
        holdings_available(captain, pile.stored) - ladder_still_owed(game->content, captain, crate);
    for (place_id place = 0; pile.count >= WORTH_A_TRIP && place < game->content->place_count;
         place++) {
        market stall = market_normal(game, (good_at){place, crate});
        money worth = market_revenue(&stall, MIN(pile.count, market_demand(&stall)), FULL_VALUE);
        if (stall.listed->wanted && worth > pile.worth) {
            pile.worth = worth;
            pile.buyer = place;
        }
    }
    return pile;
}

bool advise_unsold_crates(advice_search *self) {
    return advise_outlet(self, find_unsold_crates(self->game, self->captain).stored, false);
}

bool advise_pause(advice_search *self, const fleet *seller, const char *detail,
                  const char *purpose) {
    char name[2 * NAME_SIZE];
    escape_placeholders(name, sizeof name, seller->name);
    advise(self, "pause_fleet", SCREEN_FLEET, detail, "pause ({fleet_pause}) %s, to %s.", name,
           purpose);
    return advice_is_about(self, "Fleets", seller->name) &&
           ADVICE_SENDS(self, action_fleet_pause, .fleet = seller->name);
}

// Their lines stop once they pile up.
static bool advise_old_crates(advice_search *self) {
    for (const tier_def *old = self->data->tiers;
         self->data->kitchen.shelves_last && old < self->tier; old++) {
        const fleet *seller = advice_fleet_that(self, DO_SELL, (good_at){NO_ID, old->crate});
        if (seller && seller->duty == DUTY_ORDERS && !fleet_is_paused(seller) &&
            old + 1 < self->tier) {
            return advise_pause(self, seller,
                                "Its crates earn next to nothing now, and their lines use up an "
                                "ingredient that a shelf needs.",
                                "spare a shelf");
        }
    }
    return false;
}

// Whatever sold these while they were the newest crates would now sell the delivery.
static bool advise_keeping(advice_search *self, good_at owed) {
    const char *detail = "The next tier needs a delivery of them, and they are being sold instead.";
    if (ladder_keeps(self->data, self->captain, owed)) {
        return false;
    }
    const fleet *seller = advice_fleet_that(self, DO_SELL, (good_at){NO_ID, owed.item});
    if (seller && !fleet_is_paused(seller)) {
        return advise_pause(self, seller, detail, "keep its goods");
    }
    if (!GOODS_FIND(self->captain->standing_orders, owed)) {
        return false;
    }
    advise(self, "keep_goods", SCREEN_MARKET, detail,
           "in the Warehouse ({market_warehouse}), keep %s: {market_standing_order}, then X.",
           title_of(self, owed.item));
    self->given.place = owed.place;
    return advice_is_about(self, "Warehouse", name_of(self, owed.item)) &&
           ADVICE_SENDS(self, action_warehouse_standing_order,
                        .location = name_of_port(self, owed.place),
                        .commodity = name_of(self, owed.item), .sell = false, .has_sell = true);
}

static bool advise_product(advice_search *self, item_id product, int64_t owed) {
    shortfall lacks = survey(self, product);
    good_at made = {lacks.works, product};
    int lines = plots_census(self->captain, content_recipe_for(self->data, product)).machines;
    if (advise_making(self, product, lacks, FOR_CRATES)) {
        return true;
    }
    if (lines == 0) {
        return false;
    }
    return (owed && advise_keeping(self, made)) || advise_outlet(self, made, owed) ||
           (lacks.outrun != NO_ID && advise_line(self, lacks.outrun, product, "another")) ||
           (!lacks.out_of_stock &&
            lines < CLAMP_TO(owed / CRATES_A_LINE, FEWEST_LINES, MOST_LINES) &&
            advise_line(self, product, product, "another"));
}

bool advise_toward_delivery(advice_search *self, item_count wanted) {
    int64_t owed = ladder_progress(self->game, self->captain, wanted).lacking;
    return advise_delivery(self, wanted) || (owed && advise_product(self, wanted.item, owed));
}

// The first tier is over too soon for crates to be worth the lesson.
bool advise_crates(advice_search *self) {
    item_id crate = self->captain->kitchen.tier ? self->tier->crate : NO_ID;
    for (int i = 0; self->next && i < self->next->delivery_count; i++) {
        item_count wanted = self->next->delivery[i];
        int64_t owed = ladder_progress(self->game, self->captain, wanted).lacking;
        if (advise_toward_delivery(self, wanted)) {
            return true;
        }
        crate = owed && wanted.item == crate ? NO_ID : crate;
    }
    return (crate != NO_ID && advise_product(self, crate, 0)) || advise_old_crates(self);
}

bool advise_research(advice_search *self) {
    for (research_id id = 0; id < self->data->research_count; id++) {
        const char *name = self->data->research[id].name;
        if (research_can_buy(self->data, self->captain, id, NULL)) {
            advise(self, "research", SCREEN_CAREER,
                   self->data->research[id].instead_of == NO_ID
                       ? "Research lasts for the whole career, and costs only science."
                       : "This is a fork: taking one way shuts the other, so look at both.",
                   "in Research ({R}), buy ({B}) %s.", name);
            return advice_is_about(self, "Research", name) &&
                   ADVICE_SENDS(self, action_research_buy, .research = name);
        }
    }
    return false;
}

bool advise_science(advice_search *self) {
    if (effect_of(self->captain, EFFECT_NO_RESEARCH)) {
        return false;
    }
    for (item_id item = 0; item < self->data->item_count; item++) {
        if (ladder_is_open(self->captain, self->data->items[item].tier) &&
            research_takes(self->data, item) &&
            advise_making(self, item, survey(self, item), FOR_SCIENCE)) {
            return true;
        }
    }
    return false;
}
