// Raising the shelves: a fleet to bring each good home, and lines to make more of it.
#include "world/kitchen/shelf_filling.h"

#include "base/fixed.h"
#include "content/formulas.h"
#include "protocol/guide/guide.h"
#include "world/fleet/fleet.h"
#include "world/fleet/orders.h"
#include "world/fleet/supply.h"
#include "world/income.h"
#include "world/industry/plots.h"
#include "world/kitchen/kitchen.h"

// A shelf outlasts the tier, but a dearer step would hold back the next tier, and is cheap after
// it.
enum { WORTH_SECONDS_OF_INCOME = 240, SPARE_SHARE = 8 };

int64_t level_rate(const content *data, int32_t level) {
    return divide_up(shelf_draw(data, level) * 60, data->kitchen.pantry_seconds);
}

static bool is_worth(const advice_search *self, money price) {
    return self->is_asked_for ||
           price / WORTH_SECONDS_OF_INCOME <= income_total(self->data, self->captain);
}

static bool sends_carrier(advice_search *self, good_at source, const fleet *joins,
                          ship_type_id bought) {
    const char *title = title_of(self, source.item);
    const char *type = bought == NO_ID ? NULL : self->data->ship_types[bought].name;
    bool first = supply_rates_at(self->game, self->captain, source).carried == 0;
    advise(self, "supply_shelf", SCREEN_FLEET,
           "The fleet loads what you make there, buys what is lacking, and brings it home. The "
           "shelf does the rest.",
           first ? "keep the %s shelf supplied ({fleet_shelf})."
                 : "carry more %s home ({fleet_shelf}).",
           title);
    self->given.place = source.place;
    self->given.product = source.item;
    return advice_is_about(self, "Fleets", name_of(self, source.item)) &&
           ADVICE_SENDS(self, action_fleet_supply_shelf, .commodity = name_of(self, source.item),
                        .location = name_of_port(self, source.place),
                        .fleet = joins ? joins->name : NULL, .buy = type);
}

// A ship for a fleet that fetches it already, if one would help, and otherwise a new fleet.
static ship_offer next_ship(const advice_search *self, good_at source, const fleet **joins) {
    EACH(group, self->captain->fleets) {
        if (supply_fetches(group, source) && LENGTH(group->ships) < FLEET_MAX_SHIPS) {
            fleet_rating ships = fleet_rate(self->data, group);
            ship_offer offer = supply_fitting_ship(self->game, self->captain, group, source);
            if (offer.type != NO_ID &&
                offer.carried > supply_carried_by(self->game, &ships, source)) {
                *joins = group;
                return offer;
            }
        }
    }
    return fleet_can_add(self->captain, NULL)
               ? supply_fitting_ship(self->game, self->captain, NULL, source)
               : (ship_offer){NO_ID};
}

// Just after a new tier, its ingredient costs more than the first level would add.
static bool buying_pays(const advice_search *self, item_id item, supply_rates rates) {
    money gain = money_scale_down(kitchen_steady_income(self->data, &self->captain->kitchen),
                                  INT64_C(60) * (self->data->kitchen.pantry_percent - 100), 100);
    return rates.sold && gain / rates.sold >= self->data->items[item].mean_price;
}

// A fleet that the player has paused is left alone.
static bool advise_carrier(advice_search *self, item_id item) {
    good_at source = {supply_best_source(self->game, self->captain, item), item};
    if (source.place == NO_ID || FIND(group, self->captain->fleets,
                                      supply_fetches(group, source) && fleet_is_paused(group))) {
        return false;
    }
    supply_rates rates = supply_rates_at(self->game, self->captain, source);
    if (rates.carried >= MAX(rates.made + rates.made / SPARE_SHARE, rates.sold) ||
        (!rates.made && !buying_pays(self, item, rates))) {
        return false;
    }
    command with_spare = {COMMAND_SUPPLY_SHELF, .fleet = {.item = item, .from = source.place}};
    if (advice_is_allowed(self, with_spare)) {
        return sends_carrier(self, source, NULL, NO_ID);
    }
    const fleet *joins = NULL;
    ship_offer offer = next_ship(self, source, &joins);
    char what[2 * NAME_SIZE];
    text_format(what, sizeof what, "shipping %s", title_of(self, item));
    return offer.type != NO_ID && is_worth(self, offer.price) &&
           advice_can_pay(self, offer.price, what) &&
           sends_carrier(self, source, joins, offer.type);
}

// For the next level and the floors at home, with some over: a shelf rises only on stock in hand.
static int64_t rate_to_make(const advice_search *self, const shelf *row) {
    int64_t used = 0;
    EACH(minute, row->minutes) {
        used += minute->used;
    }
    int64_t rate = level_rate(self->data, row->level + 1) + used / MAX(LENGTH(row->minutes), 1);
    return rate + rate / SPARE_SHARE;
}

// New lines may have delivered nothing yet, so they are also counted.
static bool advise_more_lines(advice_search *self, const shelf *row) {
    item_id item = row->item;
    int64_t lines = plots_census(self->captain, content_recipe_for(self->data, item)).machines;
    int64_t needed = rate_to_make(self, row);
    int64_t making = shelf_pace_of(self->game, self->captain, row).making;
    starter_line line;
    if (making >= needed ||
        !starter_line_plan(self->game, self->captain, item, item, &line, NULL)) {
        return false;
    }
    int64_t built =
        line.layout ? starter_line_built_rate(self->game, self->captain, item) : lines * line.rate;
    if (built >= needed || !is_worth(self, money_add(line.cost, line.lease))) {
        arrfree(line.edits);
        return false;
    }
    int64_t lacking = needed - MAX(making, built);
    return advise_planned_line(self, &line, item, item, lines ? "another" : "one",
                               divide_up(lacking, MAX(line.full_rate, 1)));
}

static bool advise_shelf(advice_search *self, const shelf *row) {
    good_at made = {starter_line_works(self->game, self->captain, row->item), row->item};
    bool made_at_home =
        starter_line_is_whole(self->data, row->item) && made.place == self->data->career.home;
    return (!made_at_home && advise_carrier(self, row->item)) || advise_shipping_in(self, made) ||
           advise_more_lines(self, row);
}

static bool on_plot(advice_search *self, const plot *works, item_id item) {
    self->given.place = works->place;
    self->given.plot = works->number;
    return advice_is_about(self, NULL, name_of(self, item));
}

// For when no ready-made line would add any.
static bool advise_better_layout(advice_search *self, const shelf *row) {
    int64_t lacking = level_rate(self->data, row->level + 1) -
                      shelf_pace_of(self->game, self->captain, row).making;
    const plot *works =
        FIND(leased, self->captain->plots, plots_makes(self->data, leased, row->item));
    if (lacking <= 0 || !works || self->wish.price) {
        return false;
    }
    advise(self, "improve_plot", SCREEN_FACTORY,
           "The floor lists what holds it back, and {floor_bottleneck} shows where.",
           "on %s %d, make %" PRId64 " more %s a minute.", name_of_port(self, works->place),
           works->number, lacking, title_of(self, row->item));
    return on_plot(self, works, row->item);
}

bool advise_toward_level(advice_search *self, const shelf *row) {
    return advise_shelf(self, row) || advise_better_layout(self, row);
}

// The ready-made line comes first, and a fleet to carry what it makes.
bool advise_design(advice_search *self, item_id item) {
    const plot *works = FIND(leased, self->captain->plots, plots_makes(self->data, leased, item));
    if (!works) {
        return advise_shelf(self, shelf_find(&self->captain->kitchen, item));
    }
    return advise_carrier(self, item) ||
           (advise(self, "improve_plot", SCREEN_FACTORY, "Moving a part is free.",
                   "rework %s %d, or take the lesson ({factory_lesson}) first.",
                   name_of_port(self, works->place), works->number) &&
            on_plot(self, works, item));
}

// The weakest first, since every level is worth as much and the lowest are the cheapest.
static bool advise_levels(advice_search *self, int32_t from, int32_t below) {
    for (int32_t level = from; shelves_fill_themselves(self->data) && level < below; level++) {
        EACH(row, self->captain->kitchen.shelves) {
            if (row->level == level && level < row->limit && advise_shelf(self, row)) {
                return true;
            }
        }
    }
    return false;
}

bool advise_first_shelves(advice_search *self) {
    return advise_levels(self, 0, 1);
}

bool advise_shelves(advice_search *self) {
    return advise_levels(self, 1, self->data->kitchen.shelf_levels);
}
