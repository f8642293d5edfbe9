// Construction bots: a plan of parts that gets built as cash allows.
#include "factory/edit_json.h"
#include "factory/plan.h"
#include "world/industry/milestone.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"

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

static bool check_plan(const world *game, const player *captain, const command *wanted, quote *out,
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

static void apply_plan(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    plot *leased = plot_of(game, captain, wanted);
    floor_edit *edits = edits_from_json(game->content, wanted->plot.edits, NULL);
    for (int i = 0; i < LENGTH(edits); i++) {
        arrput(leased->planned, edits[i].part);
    }
    arrfree(edits);
    build_plan(game, captain, leased);
}

const command_rule plots_plan_rule = {check_plan, apply_plan};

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

static bool check_cancel(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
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

static void apply_cancel(world *game, player *captain, const command *wanted,
                         const quote *checked) {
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

const command_rule plots_cancel_plan_rule = {check_cancel, apply_cancel};
