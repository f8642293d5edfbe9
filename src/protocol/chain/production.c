// The part of a fix that makes more of a good: by mending a floor, or with more lines.
#include "factory/scores.h"
#include "layout/lines.h"
#include "protocol/chain/fix.h"
#include "protocol/layouts.h"
#include "world/effects.h"
#include "world/industry/output.h"
#include "world/industry/plots.h"
#include "world/industry/starter_line.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/research.h"
#include "world/trade/routes.h"
#include "world/trade/travel.h"

// What the player may build.
static part_catalog catalog_of(const fix *self) {
    const content *data = self->game->content;
    part_catalog parts = {data, ARENA_ARRAY(self->text, bool, data->machine_count),
                          ARENA_ARRAY(self->text, bool, data->recipe_count)};
    for (machine_id id = 0; id < data->machine_count; id++) {
        parts.unlocked[id] =
            ladder_is_open(self->captain, data->machines[id].tier) &&
            !milestone_for_part(data, self->captain, id) &&
            research_allows(data, self->captain, data->machines[id].opened_by, "", NULL);
    }
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        parts.runnable[id] =
            ladder_is_open(self->captain, data->recipes[id].tier) &&
            research_allows(data, self->captain, data->recipes[id].opened_by, "", NULL) &&
            catalog_machine(&parts, id, 0) != NO_ID;
    }
    return parts;
}

static const plot_def *land_of(const fix *self, place_id place, int32_t number) {
    return &self->game->content->places[place].plots[number - 1];
}

// With what stands on it, and what waits for the bots. `parts` is left for what is added.
static ground ground_of(const fix *self, const plot *leased) {
    ground site = ground_new(self->game->content, land_of(self, leased->place, leased->number));
    factory_design built = floor_design(leased->floor);
    ground_add_all(&site, built.parts);
    ground_add_all(&site, leased->planned);
    arrfree(site.parts);
    design_free(&built);
    return site;
}

// Either list may be NULL.
static bool send_edits(fix *self, place_id place, int32_t number, const factory_part *removed,
                       const factory_part *built) {
    json_t *edits = json_array();
    EACH(part, removed) {
        json_array_append_new(edits,
                              edit_to_json(self->game->content, &(floor_edit){EDIT_REMOVE, *part}));
    }
    EACH(part, built) {
        json_array_append_new(edits,
                              edit_to_json(self->game->content, &(floor_edit){EDIT_BUILD, *part}));
    }
    return FIX_SEND(self, action_factory_edit, .location = fix_port(self, place), .plot = number,
                    .edits = edits);
}

static double to_double(fraction rate) {
    return (double)rate.numerator / (double)rate.denominator;
}

// NULL if the floor was not analysed, or this fix has changed it since.
static const factory_analysis *analysis_of(const fix *self, const plot *leased) {
    const plot_analysis *studied =
        FIND(row, self->analyses, row->place == leased->place && row->number == leased->number);
    return studied && floor_part_count(leased->floor) == LENGTH(studied->analysis->parts)
               ? studied->analysis
               : NULL;
}

// The one of its plot's layouts that stands there, or NULL.
static const plot_layout *layout_on(const fix *self, const plot *leased) {
    const plot_def *land = land_of(self, leased->place, leased->number);
    for (int i = 0; i < land->layout_count; i++) {
        const plot_layout *layout = plot_layout_get(self->game->engine, land, i);
        if (layout && plot_layout_is_built(layout, leased->floor)) {
            return layout;
        }
    }
    return NULL;
}

// Under a world rule, machines' own rates say little, so the floor must have been run.
static double measured_flow(const fix *self, const plot *leased, item_id item, bool made) {
    const plot_layout *layout = layout_on(self, leased);
    if (layout && made) {
        return layout->product == item ? to_double(layout->rate) : 0;
    }
    if (layout) {
        const item_rate *input = FIND(row, layout->supplied, row->item == item);
        return input ? to_double(input->rate) : 0;
    }
    const factory_analysis *analysis = analysis_of(self, leased);
    const item_report *good = analysis ? FIND(row, analysis->items, row->item == item) : NULL;
    return good ? to_double(made ? scores_item_rate(good) : good->used) : 0;
}

// What a floor would make of the item, or take of it, if nothing stopped it.
static double rated_flow(const fix *self, const plot *leased, item_id item, bool made) {
    const content *data = self->game->content;
    if (land_of(self, leased->place, leased->number)->rules.count) {
        return measured_flow(self, leased, item, made);
    }
    factory_design design = floor_design(leased->floor);
    double rate = 0;
    EACH(part, design.parts) {
        const recipe_def *recipe = part->recipe == NO_ID ? NULL : &data->recipes[part->recipe];
        int count = !recipe ? 0 : made ? recipe->output_count : recipe->input_count;
        for (int i = 0; i < count; i++) {
            item_count each = made ? recipe->outputs[i] : recipe->inputs[i];
            if (each.item == item) {
                rate +=
                    each.count * catalog_crafts(&(part_catalog){data}, part->type, part->recipe);
            }
        }
    }
    design_free(&design);
    return rate;
}

static bool add_power(fix *self, const plot *leased, const plot_stop *stopped, item_id item) {
    power_view power = floor_view_power(leased->floor);
    part_catalog parts = catalog_of(self);
    ground site = ground_of(self, leased);
    bool built = power.wanted > power.supplied &&
                 lines_add_power(&site, &parts, power.wanted - power.supplied) &&
                 send_edits(self, leased->place, leased->number, NULL, site.parts);
    ground_free(&site);
    if (built) {
        fix_say(self,
                (limit){LIMIT_POWER, {leased->place, item}, leased->number, &stopped->stop.at},
                "more power",
                "Plot %d on %s has %" PRId64 " of the %" PRId64 " power that its lines want.",
                leased->number, fix_port(self, leased->place), power.supplied, power.wanted);
    }
    return built;
}

static bool add_supply(fix *self, const plot *leased, const plot_stop *stopped) {
    good_at lacking = {leased->place, stopped->stop.item};
    double wanted = rated_flow(self, leased, lacking.item, false);
    double short_by = MAX(wanted - forecast_good(self->flow, lacking)->used, 1);
    if (!hauling_bring(self, lacking, short_by)) {
        return false;
    }
    fix_say(self, (limit){LIMIT_STARVED, lacking, leased->number, &stopped->stop.at},
            "a steady supply",
            "A line on plot %d on %s waits for %s, and could use %" PRId64 " more a minute.",
            leased->number, fix_port(self, leased->place), fix_good(self, lacking.item),
            whole_rate(short_by));
    return true;
}

bool production_restart(fix *self, const plot_stop *stopped, item_id product) {
    const plot *leased =
        plots_find(self->game, self->captain, stopped->place, stopped->number, NULL);
    return stopped->stop.cause == STOP_NO_POWER ? add_power(self, leased, stopped, product)
                                                : add_supply(self, leased, stopped);
}

static bool restart_any(fix *self, item_id item) {
    EACH(stopped, self->flow->stops) {
        const plot *leased =
            plots_find(self->game, self->captain, stopped->place, stopped->number, NULL);
        double idle = rated_flow(self, leased, item, true) -
                      forecast_good(self->flow, (good_at){leased->place, item})->made;
        // A supply that this fix has not cured is given up, for new lines.
        bool was_tried =
            self->remedy_count && stopped->stop.cause == STOP_NO_STOCK &&
            forecast_good(self->flow, (good_at){leased->place, stopped->stop.item})->unloaded > 0;
        if (idle > RATE_SLACK && !was_tried && production_restart(self, stopped, item)) {
            self->added[leased->place] += idle;
            return true;
        }
    }
    return false;
}

static double gain_in(const bottleneck *found, item_id item) {
    const item_rate *change = FIND(row, found->changes, row->item == item);
    return change ? to_double(change->rate) : 0;
}

static bool upgrade_parts(fix *self, const plot_analysis *studied, const bottleneck *found) {
    const plot *leased =
        plots_find(self->game, self->captain, studied->place, studied->number, NULL);
    factory_part *better = NULL;
    EACH(index, found->parts) {
        floor_tile at = studied->analysis->parts[*index].at;
        int standing = floor_part_at(leased->floor, at.x, at.y);
        if (standing != NO_ID) {
            arrput(better, floor_view_part(leased->floor, standing).part);
            arrlast(better).type = found->upgrade;
        }
    }
    bool done = send_edits(self, studied->place, studied->number, better, better);
    arrfree(better);
    return done;
}

// Where the floor's own analysis knows of better parts that would be enough.
static bool upgrade_any(fix *self, item_id item, double lacking) {
    EACH(studied, self->analyses) {
        EACH(found, studied->analysis->bottlenecks) {
            double gain = gain_in(found, item);
            if (found->upgrade != NO_ID && !found->ties && gain >= lacking - RATE_SLACK &&
                upgrade_parts(self, studied, found)) {
                self->added[studied->place] += gain;
                fix_say(self,
                        (limit){LIMIT_MACHINE, {studied->place, item}, studied->number, &found->at},
                        "faster parts there",
                        "Plot %d on %s is held back by %" PRId64 " %s a minute. %s.",
                        studied->number, fix_port(self, studied->place), whole_rate(gain),
                        fix_good(self, item), found->title);
                return true;
            }
        }
    }
    return false;
}

// New lines.

typedef struct {
    place_id place;
    int32_t number;
    int merit;
    money price; // 0 if it is leased
} site_choice;

static int compare_sites(const void *left, const void *right) {
    const site_choice *a = left, *b = right;
    if (a->merit != b->merit) {
        return b->merit - a->merit;
    }
    if (a->price != b->price) {
        return a->price < b->price ? -1 : 1;
    }
    return a->place != b->place ? a->place - b->place : a->number - b->number;
}

static bool has_layouts_for(const fix *self, const plot_def *land, item_id item) {
    const plot_layout *first = plot_layout_get(self->game->engine, land, 0);
    return land->rules.count && first && first->product == item;
}

// Plots with its deposits or layouts, if any has them. Home needs no fleet, and a world that makes
// it has one.
static site_choice *sites_for(const fix *self, const part_catalog *parts, item_id item) {
    const content *data = self->game->content;
    site_choice *digging = NULL, *others = NULL;
    for (place_id place = 0; place < data->place_count; place++) {
        for (int32_t number = 1; number <= data->places[place].plot_count; number++) {
            const plot_def *land = land_of(self, place, number);
            bool leased = plots_find(self->game, self->captain, place, number, NULL);
            site_choice site = {place, number,
                                2 * (place == data->career.home) +
                                    (forecast_good(self->flow, (good_at){place, item})->made > 0),
                                leased ? 0 : land->price};
            if (!leased && !ladder_plot_is_open(data, self->captain, place, land)) {
                continue;
            }
            if (lines_use_deposits(parts, land, item) || has_layouts_for(self, land, item)) {
                arrput(digging, site);
            } else if (lines_recipe(parts, land, item) != NO_ID) {
                arrput(others, site);
            }
        }
    }
    site_choice *sites = digging ?: others;
    if (digging) {
        arrfree(others);
    }
    if (sites) {
        qsort(sites, arrlenu(sites), sizeof *sites, compare_sites);
    }
    return sites;
}

bool production_is_at_hand(const fix *self, item_id item) {
    const content *data = self->game->content;
    part_catalog parts = catalog_of(self);
    site_choice *sites = sites_for(self, &parts, item);
    bool at_home = sites && sites->place == data->career.home &&
                   lines_use_deposits(&parts, land_of(self, sites->place, sites->number), item);
    arrfree(sites);
    return at_home || FIND(leased, self->captain->plots, plots_makes(data, leased, item));
}

typedef struct {
    fix *owner;
    part_catalog parts;
    line_request request;
    site_choice first;  // that was built on
    const char *ground; // what it took, in words; NULL until something is built
} building;

static bool bring_inputs(fix *self, place_id place, const item_flow *inputs) {
    EACH(input, inputs) {
        good_at good = {place, input->item};
        double lacking = input->rate - forecast_backlog(self->flow, good);
        if (lacking > RATE_SLACK && !hauling_bring(self, good, lacking)) {
            return false;
        }
    }
    return true;
}

static bool lease(fix *self, site_choice choice) {
    return plots_find(self->game, self->captain, choice.place, choice.number, NULL) ||
           (fix_see(self, choice.place) &&
            FIX_SEND(self, action_factory_lease, .location = fix_port(self, choice.place),
                     .plot = choice.number));
}

static void note_built(building *job, site_choice choice, double added, const char *words) {
    job->owner->added[choice.place] += added;
    job->request.rate -= added;
    if (!job->ground) {
        job->first = choice;
        job->ground = words;
    }
}

// With `replacing`, the plot is cleared first, and so loses the rate that it had.
static void build_on(building *job, site_choice choice, double replacing) {
    fix *self = job->owner;
    const content *data = self->game->content;
    const plot *leased = plots_find(self->game, self->captain, choice.place, choice.number, NULL);
    bool keeps = leased && replacing == 0;
    ground site = keeps ? ground_of(self, leased)
                        : ground_new(data, land_of(self, choice.place, choice.number));
    factory_design old = leased && !keeps ? floor_design(leased->floor) : (factory_design){0};
    power_view power = keeps ? floor_view_power(leased->floor)
                             : (power_view){.supplied = effects_free_power(data, self->captain)};
    line_request wanted = job->request;
    wanted.rate += replacing;
    wanted.spare_power = power.supplied - power.wanted;
    item_flow *inputs = NULL;
    double added = lines_add(&site, &job->parts, wanted, &inputs) - replacing;
    if (added > RATE_SLACK && lease(self, choice) &&
        send_edits(self, choice.place, choice.number, old.parts, site.parts) &&
        bring_inputs(self, choice.place, inputs)) {
        note_built(job, choice, added,
                   keeps    ? "has ground for more"
                   : leased ? "is full, but could be laid out afresh to make more"
                            : "is there to lease");
    }
    arrfree(inputs);
    design_free(&old);
    ground_free(&site);
}

// A ready-made line can face any way, so it may fit on ground where no row does.
static void add_ready_made(building *job, site_choice choice) {
    fix *self = job->owner;
    item_id item = job->request.product;
    for (bool built = true; built && job->request.rate > 0;) {
        starter_line line;
        built =
            starter_line_plan(self->game, self->captain, item, item, &line, NULL) && line.leased &&
            line.rate && !line.layout && line.place == choice.place && line.plot == choice.number &&
            FIX_SEND(self, action_factory_edit, .location = fix_port(self, line.place),
                     .plot = line.plot, .edits = edits_to_json(self->game->content, line.edits));
        if (built) {
            note_built(job, choice, (double)line.rate, "has ground for more");
        }
        arrfree(line.edits);
    }
}

// Only a plot that delivers nothing else is pulled down.
static void rebuild(building *job, site_choice choice) {
    const fix *self = job->owner;
    item_id item = job->request.product;
    const plot *leased = plots_find(self->game, self->captain, choice.place, choice.number, NULL);
    const factory_analysis *analysis = leased ? analysis_of(self, leased) : NULL;
    const item_report *goods = analysis ? analysis->items : NULL;
    const item_report *own = FIND(row, goods, row->item == item);
    if (own && !FIND(row, goods, row != own && scores_item_rate(row).numerator)) {
        build_on(job, choice, (double)MAX(fraction_scaled(scores_item_rate(own), 1), 1));
    }
}

// Ruled plots. Their own layouts prove how much they could make, which is all that the fix tells.

static void lay_out_ruled(building *job, site_choice choice) {
    fix *self = job->owner;
    const plot_def *land = land_of(self, choice.place, choice.number);
    const plot *leased = plots_find(self->game, self->captain, choice.place, choice.number, NULL);
    double made = leased ? measured_flow(self, leased, job->request.product, true) : 0;
    const plot_layout *layout = layout_making(self->game, self->captain, land, job->request.product,
                                              made + job->request.rate);
    double added = layout ? to_double(layout->rate) - made : 0;
    if (!layout || added <= RATE_SLACK) {
        return;
    }
    item_flow *inputs = NULL;
    EACH(input, layout->supplied) {
        double taken = leased ? measured_flow(self, leased, input->item, false) : 0;
        arrput(inputs, ((item_flow){input->item, to_double(input->rate) - taken}));
    }
    factory_design old = leased ? floor_design(leased->floor) : (factory_design){0};
    const char *words = !leased ? "is there to lease, and"
                        : old.parts
                            ? arena_format(self->text, "makes %" PRId64 ", but", whole_rate(made))
                            : "stands empty, and";
    if (lease(self, choice) &&
        send_edits(self, choice.place, choice.number, old.parts, layout->parts) &&
        bring_inputs(self, choice.place, inputs)) {
        note_built(job, choice, added,
                   arena_format(self->text, "%s could make %" PRId64 " a minute%s", words,
                                fraction_scaled(layout->rate, 1),
                                layout == plot_layout_get(self->game->engine, land, 0)
                                    ? ""
                                    : " with a careful layout"));
    }
    arrfree(inputs);
    design_free(&old);
}

static const floor_tile *slowest_part(const fix *self, site_choice site, item_id item) {
    const plot_analysis *studied =
        FIND(row, self->analyses, row->place == site.place && row->number == site.number);
    const bottleneck *found =
        studied ? FIND(row, studied->analysis->bottlenecks, gain_in(row, item) > 0) : NULL;
    return found ? &found->at : NULL;
}

static void say_lines(const building *job, limit_kind kind, double lacking) {
    fix *self = job->owner;
    item_id item = job->request.product;
    int64_t made = whole_rate(forecast_made(self->flow, item)), more = MAX(whole_rate(lacking), 1);
    const char *good = fix_good(self, item);
    const char *finding =
        kind == LIMIT_ONLY_BOUGHT
            ? arena_format(self->text, "Bought %s lifts a shelf no higher: it must be made.", good)
        : kind == LIMIT_CONSUMER
            ? arena_format(self->text, "Your own floors use up the %s that the shelf needs.", good)
        : made ? arena_format(self->text, "Your floors make %" PRId64 " %s a minute.", made, good)
               : arena_format(self->text, "Nothing makes %s.", good);
    bool ruled = land_of(self, job->first.place, job->first.number)->rules.count;
    const char *room =
        job->ground
            ?: ruled
               ? "has no known layout that makes enough, even with the other plots that are open"
               : "is full, and no other is left to lease";
    fix_say(self,
            (limit){job->ground ? kind : LIMIT_NO_GROUND,
                    {job->first.place, item},
                    job->first.number,
                    slowest_part(self, job->first, item)},
            arena_format(self->text, "making %" PRId64 "%s a minute%s", more, made ? " more" : "",
                         kind == LIMIT_CONSUMER ? " for those floors" : ""),
            "%s Plot %d on %s %s.", finding, job->first.number, fix_port(self, job->first.place),
            room);
}

bool production_raise(fix *self, item_id item, double lacking, limit_kind kind) {
    if (restart_any(self, item) || (!self->remedy_count && upgrade_any(self, item, lacking))) {
        return true;
    }
    const content *data = self->game->content;
    bool *brought = ARENA_ARRAY(self->text, bool, data->item_count);
    for (item_id other = 0; other < data->item_count; other++) {
        brought[other] =
            routes_nearest_seller(self->game, self->captain, other, data->career.home) != NO_ID;
    }
    building job = {self, catalog_of(self), {item, lacking - RATE_SLACK, brought}};
    site_choice *sites = sites_for(self, &job.parts, item);
    for (int i = 0; i < LENGTH(sites) && job.request.rate > 0; i++) {
        if (land_of(self, sites[i].place, sites[i].number)->rules.count) {
            lay_out_ruled(&job, sites[i]);
        } else {
            build_on(&job, sites[i], 0);
            add_ready_made(&job, sites[i]);
        }
    }
    for (int i = 0; i < LENGTH(sites) && job.request.rate > 0; i++) {
        rebuild(&job, sites[i]);
    }
    bool enough = job.request.rate <= 0;
    if (sites) {
        if (!enough) {
            job = (building){self, .request.product = item, .first = sites[0]};
            fix_forget(self);
        }
        say_lines(&job, kind, lacking);
    }
    arrfree(sites);
    return enough;
}
