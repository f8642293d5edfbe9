#include "world/industry/starter_line.h"

#include "content/formulas.h"
#include "world/contracts/rival.h"
#include "world/industry/output.h"
#include "world/industry/plots.h"
#include "world/industry/row.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/research.h"

enum { PLENTY = 200, PLENTY_OF_PRODUCT = 1000 };

bool starter_line_is_whole(const content *data, item_id item) {
    item_id goods[CONTENT_MAX_SHELVES];
    int count = shelf_goods(data, goods);
    while (count && goods[count - 1] != item) {
        count--;
    }
    return count && content_recipe_for(data, item) != NO_ID;
}

item_id starter_line_first_good(const content *data) {
    const place_def *home = &data->places[data->career.home];
    item_id found = NO_ID;
    for (item_id item = 0; home->plot_count && item < data->item_count; item++) {
        row_steps steps = row_steps_to(data, home->plots, item);
        if (steps.count != 2 || data->recipes[steps.recipes[1]].input_count != 1 ||
            data->recipes[steps.recipes[1]].tier > 1) {
            continue;
        }
        if (starter_line_is_whole(data, item)) {
            return item;
        }
        found = found == NO_ID ? item : found;
    }
    return found;
}

static bool price(const row_request *self, starter_line *line) {
    edit_quote terms = {0};
    for (int i = 0; !self->floor && i < LENGTH(line->edits); i++) {
        terms.cost += self->data->machines[line->edits[i].part.type].cost;
    }
    bool sound = !self->floor ||
                 floor_check_edits(self->floor, line->edits, LENGTH(line->edits), &terms, NULL);
    line->cost = terms.cost;
    return sound;
}

static const plot_def *land_of(const world *game, place_id place, int32_t number) {
    return &game->content->places[place].plots[number - 1];
}

// NULL if it has none, or that makes something else.
static const plot_layout *own_line(const world *game, const plot_def *land, item_id item) {
    const plot_layout *layout = plot_layout_get(game->engine, land, 0);
    return layout && layout->product == item ? layout : NULL;
}

bool starter_line_allows(const content *data, const player *captain, const plot_layout *layout,
                         reason *why) {
    EACH(part, layout->parts) {
        const milestone_def *needed = milestone_for_part(data, captain, part->type);
        if (needed) {
            return REFUSE(why, "%s unlocks when your factories make %d items a minute.",
                          data->machines[part->type].title, needed->rate);
        }
    }
    return ladder_allows(data, captain, layout->tier, "That line", why);
}

bool starter_line_plan_plot(const world *game, const player *captain, place_id place,
                            int32_t number, starter_line *out, reason *why) {
    const content *data = game->content;
    const char *name = data->places[place].name;
    *out = (starter_line){place, number};
    const plot_def *land = plots_land(data, place, number, why);
    if (!land) {
        return false;
    }
    const plot *leased = plots_find(game, captain, place, number, NULL);
    const plot_layout *layout = out->layout = plot_layout_get(game->engine, land, 0);
    if (!layout) {
        return REFUSE(why, "%s %d has no ready-made line of its own.", name, number);
    }
    out->leased = leased;
    out->lease = leased ? 0 : rival_plot_price(game, captain, place, number);
    out->cost = layout->cost;
    out->rate = out->full_rate = fraction_scaled(layout->rate, 1);
    if (leased && (floor_part_count(leased->floor) || LENGTH(leased->planned))) {
        return REFUSE(why, "The ready-made line takes all of %s %d, and you have built there.",
                      name, number);
    }
    if (!starter_line_allows(data, captain, layout, why)) {
        return false;
    }
    out->edits = plot_layout_edits(layout);
    return true;
}

int64_t starter_line_built_rate(const world *game, const player *captain, item_id item) {
    int64_t rate = 0;
    EACH(leased, captain->plots) {
        const plot_layout *layout =
            own_line(game, land_of(game, leased->place, leased->number), item);
        rate += layout && floor_part_count(leased->floor) ? fraction_scaled(layout->rate, 1) : 0;
    }
    return rate;
}

// Replaces `best` if this plot is cheaper. If it has a line of its own that won't do, says why.
static void try_plot(const world *game, row_request line, place_id place, int32_t number,
                     starter_line *best, reason *why) {
    const plot *leased = plots_find(game, line.captain, place, number, NULL);
    line.land = land_of(game, place, number);
    line.floor = leased ? leased->floor : NULL;
    if (!leased && !ladder_plot_is_open(line.data, line.captain, place, line.land)) {
        return;
    }
    starter_line found = {0};
    bool planned = own_line(game, line.land, line.item) &&
                   starter_line_plan_plot(game, line.captain, place, number, &found, why);
    if (!planned && !line.land->rules.count) {
        int64_t rate, full_rate;
        floor_edit *edits = row_plan(&line, &full_rate, &rate);
        found = (starter_line){place,
                               number,
                               leased ? 0 : rival_plot_price(game, line.captain, place, number),
                               leased,
                               0,
                               rate,
                               edits,
                               .full_rate = full_rate};
        planned = edits && price(&line, &found);
    }
    floor_edit *spare = found.edits;
    if (planned &&
        (!best->edits || money_add(found.cost, found.lease) < money_add(best->cost, best->lease))) {
        spare = best->edits;
        *best = found;
    }
    arrfree(spare);
}

static bool could_make_whole(const world *game, const player *captain, good_at good) {
    const place_def *place = &game->content->places[good.place];
    EACH_OF(land, place->plots, place->plot_count) {
        if (ladder_plot_is_open(game->content, captain, good.place, land) &&
            (own_line(game, land, good.item) ||
             row_steps_to(game->content, land, good.item).count)) {
            return true;
        }
    }
    return false;
}

place_id starter_line_works(const world *game, const player *captain, item_id product) {
    const content *data = game->content;
    place_id home = data->career.home, other = NO_ID;
    recipe_id recipe = content_recipe_for(data, product);
    if (starter_line_is_whole(data, product) ||
        (recipe != NO_ID && data->recipes[recipe].rule != NO_ID)) {
        for (place_id place = data->place_count - 1; place >= 0 && other != home; place--) {
            other = could_make_whole(game, captain, (good_at){place, product}) ? place : other;
        }
        return other;
    }
    place_id works = plots_census(captain, recipe).place;
    for (int i = LENGTH(captain->plots) - 1; i >= 0 && other != home; i--) {
        const plot *leased = &captain->plots[i];
        other = land_of(game, leased->place, leased->number)->rules.count ? other : leased->place;
    }
    return works == NO_ID ? other : works;
}

static bool makes_on_the_way(const content *data, const plot_layout *layout, item_id item) {
    return FIND(part, layout->parts,
                part->recipe != NO_ID && recipe_makes(&data->recipes[part->recipe], item));
}

// What only a rule lets be made has no line but a plot's own. Gives the product of that, or NO_ID.
static item_id ruled_product(const world *game, item_id item) {
    const content *data = game->content;
    recipe_id recipe = content_recipe_for(data, item);
    rule_id rule = recipe == NO_ID ? NO_ID : data->recipes[recipe].rule;
    for (place_id place = 0; rule != NO_ID && place < data->place_count; place++) {
        for (int32_t number = 1; number <= data->places[place].plot_count; number++) {
            const plot_def *land = land_of(game, place, number);
            const plot_layout *layout =
                plot_has_rule(&land->rules, rule) ? plot_layout_get(game->engine, land, 0) : NULL;
            if (layout && makes_on_the_way(data, layout, item)) {
                return layout->product;
            }
        }
    }
    return NO_ID;
}

static bool plan_at(const world *game, row_request line, place_id works, starter_line *out,
                    reason *why) {
    const content *data = line.data;
    if (!row_has_its_parts(&line)) {
        return REFUSE(why, "A line takes belts, supplies and a chest, and one is still locked.");
    }
    bool mined = line.whole || row_is_mined(data, content_recipe_for(data, line.item));
    reason_set(why, "No plot on %s has %s for a line of %s.", data->places[works].name,
               mined ? "a free deposit" : "room", data->items[line.item].title);
    for (int32_t number = 1; number <= data->places[works].plot_count; number++) {
        try_plot(game, line, works, number, out, why);
    }
    return out->edits;
}

bool starter_line_plan(const world *game, const player *captain, item_id item, item_id product,
                       starter_line *out, reason *why) {
    const content *data = game->content;
    item_id ruled = ruled_product(game, item);
    if (ruled != NO_ID) {
        item = product = ruled;
    }
    place_id works = starter_line_works(game, captain, product);
    const char *title = data->items[item].title;
    recipe_id recipe = content_recipe_for(data, item);
    *out = (starter_line){0};
    if (recipe == NO_ID) {
        return REFUSE(why, "No machine makes %s.", title);
    }
    if (!ladder_allows(data, captain, data->recipes[recipe].tier, title, why) ||
        !research_allows(data, captain, data->recipes[recipe].opened_by, title, why) ||
        !ladder_allows_good(data, captain, item, why)) {
        return false;
    }
    if (works == NO_ID) {
        return REFUSE(why, "Lease a plot first, in the Factory.");
    }
    row_request line = {data,
                        captain,
                        item,
                        starter_line_is_whole(data, item) &&
                            could_make_whole(game, captain, (good_at){works, item}),
                        {NO_ID}};
    if (!line.whole &&
        (item != product || research_takes(data, item) || !data->items[item].sells_as_scrap)) {
        line.runs_while = (part_condition){item, item == product ? PLENTY_OF_PRODUCT : PLENTY};
    }
    return plan_at(game, line, works, out, why);
}

bool starter_line_plan_first(const world *game, const player *captain, starter_line *out) {
    const content *data = game->content;
    row_request line = {data, captain, starter_line_first_good(data), true, {NO_ID}};
    *out = (starter_line){0};
    return line.item != NO_ID && plan_at(game, line, data->career.home, out, NULL);
}

bool starter_line_plan_power(const world *game, const player *captain, const plot *leased,
                             starter_line *out) {
    const plot_def *land = land_of(game, leased->place, leased->number);
    row_request line = {game->content, captain, .land = land, .floor = leased->floor};
    *out = (starter_line){leased->place, leased->number, .leased = true,
                          .edits = row_plan_panels(&line)};
    if (out->edits && !price(&line, out)) {
        arrfree(out->edits);
    }
    return out->edits;
}
