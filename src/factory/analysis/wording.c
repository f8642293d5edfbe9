// Each candidate in words for the player: what is wrong, and what would put it right.
#include "base/array.h"
#include "base/text.h"
#include "factory/analysis/candidates.h"
#include "factory/editing/offers.h"
#include "factory/floor/effects.h"

// One with a second capital is a proper name.
formatted title_in_sentence(const char *title) {
    formatted out;
    text_copy(out.text, sizeof out.text, title);
    if (out.text[0] >= 'A' && out.text[0] <= 'Z' &&
        !strpbrk(out.text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
        out.text[0] = (char)(out.text[0] - 'A' + 'a');
    }
    return out;
}

formatted title_counted(const char *title, int count) {
    formatted name = title_in_sentence(title), out;
    int length = (int)strlen(name.text);
    if (count == 1 || length < 2) {
        text_format(out.text, sizeof out.text, "%s %s", strchr("aeiou", *name.text) ? "an" : "a",
                    name.text);
        return out;
    }
    const char *last = name.text + length - 1;
    bool ends_in_y = *last == 'y' && !strchr("aeiou", last[-1]);
    text_format(out.text, sizeof out.text, "%d %.*s%s", count, length - ends_in_y, name.text,
                ends_in_y             ? "ies"
                : strchr("sx", *last) ? "es"
                                      : "s");
    return out;
}

#define TITLE(out, ...) text_format((out)->title, sizeof(out)->title, __VA_ARGS__)
#define CAUSE(out, ...) text_append((out)->cause, sizeof(out)->cause, __VA_ARGS__)
#define REMEDY(out, ...) text_append((out)->remedy, sizeof(out)->remedy, __VA_ARGS__)

static formatted lower(const char *title) {
    return title_in_sentence(title);
}

static formatted name_of(const design_study *study, int part) {
    return lower(draft_type(&study->draft, part)->title);
}

static void needs(const design_study *study, machine_id type, int count, fix_wording *out) {
    if (type != NO_ID) {
        bill_add(&out->bill, &study->data->machines[type], count);
    }
    if (!study_may_build(study, type)) {
        out->bar = "nothing on offer would help";
    }
}

// Only a puzzle's scores get the old part's whole price back.
static void replaces(const design_study *study, int part, machine_id type, fix_wording *out) {
    needs(study, type, 1, out);
    bill_add(&out->bill, draft_type(&study->draft, part), -1);
    out->bill.cost += study_has_goal(study) ? 0 : draft_type(&study->draft, part)->cost;
    if (study_is_fixed(study, part)) {
        out->bar = "it is fixed";
    }
}

static bool offers(const design_study *study, part_kind kind) {
    return !study_has_goal(study) || study_may_build(study, study_type_of_kind(study, kind));
}

static bool has_rule(const design_study *study, rule_kind kind) {
    return plot_rule_of_kind(study->data, &study->draft.rules, kind) != NULL;
}

// A puzzle's own chests stand on pads that can't be seen.
static bool has_landing_pad(const design_study *study) {
    return study->draft.rules.count && study->draft.rules.ground && offers(study, PART_CHEST);
}

static const char *a_chest(const design_study *study) {
    return has_landing_pad(study) ? "a chest on the landing pad" : "a chest";
}

// A puzzle scores only its targets, so a chest is the last place for anything else.
static const char *a_place_for(const design_study *study, item_id item) {
    if (study->data->items[item].half_made) {
        return "a machine that uses it";
    }
    return study_has_goal(study) && !study_is_target(study, item)
               ? "a machine that uses it, or else a chest"
               : a_chest(study);
}

static bool is_free(const design_study *study, const factory_part *part) {
    const machine_def *type = &study->data->machines[part->type];
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, part, i);
        if (!study_has_ground(study, tile) || draft_at(&study->draft, tile) != NO_ID) {
            return false;
        }
    }
    return true;
}

static bool has_room_for(const design_study *study, const factory_part *like) {
    const plot_rules *rules = &study->draft.rules;
    const plot_def *plot = study->options.plot;
    int width = plot ? plot->width : rules->width, height = plot ? plot->height : rules->height;
    bool room = !plot && !rules->ground;
    for (int i = 0; !room && i < 2 * width * height; i++) {
        factory_part part =
            part_make(like->type, i / 2 % width, i / 2 / width, i % 2 ? DIR_SOUTH : DIR_EAST);
        part.recipe = like->recipe;
        room = is_free(study, &part) && (!plot || part_fits_plot(study->data, plot, &part, NULL));
    }
    return room;
}

// A world's own machine with one recipe needs no product before its name.
static bool is_named_for_its_work(const content *data, const factory_part *part) {
    int recipes = 0;
    for (recipe_id recipe = 0; recipe < data->recipe_count; recipe++) {
        recipes += part_can_run(data, part->type, recipe);
    }
    return recipes == 1 && data->recipes[part->recipe].rule != NO_ID;
}

static void describe_machine(const design_study *study, const fix_candidate *candidate,
                             fix_wording *out) {
    const content *data = study->data;
    const factory_part *part = &study->draft.parts[candidate->part].part;
    const machine_def *type = &data->machines[part->type];
    bool train = type->kind == PART_TRAIN;
    out->kind = train ? BOTTLENECK_BELT : BOTTLENECK_MACHINE;
    out->upgrade = study_upgrade_of(study, candidate->part);
    out->priced = true;
    const part_effect *effect = &study->draft.parts[candidate->part].effect;
    if (effect->waste) { // it is marked with its yield, which would seem to deny "at capacity"
        TITLE(out, "%s busy, but yields %d%%", type->title, effect_yield(effect));
    } else if (train || is_named_for_its_work(data, part)) {
        TITLE(out, "%s at capacity", type->title);
    } else {
        TITLE(out, "%s %s at capacity", data->items[candidate->item].title,
              lower(type->title).text);
    }
    if (out->upgrade != NO_ID) {
        const machine_def *better = &data->machines[out->upgrade];
        REMEDY(out, "Upgrade this %s to the %s", lower(type->title).text,
               lower(better->title).text);
        replaces(study, candidate->part, out->upgrade, out);
        return;
    }
    bool has_room = train || has_room_for(study, part);
    if (!has_room) {
        CAUSE(out, "No ground is free for another.");
        out->bar = "no ground is free for another";
    }
    REMEDY(out, "%s another %s %s%s", has_room ? "Add" : "Clear room for", lower(type->title).text,
           train ? "with the same schedule" : "that shares this one's belts",
           effect->wants_beds ? ", with as many beds"
           : effect->runs_hot ? ", and runs no hotter"
                              : "");
    needs(study, part->type, 1, out);
}

static void describe_belts(const design_study *study, const fix_candidate *candidate,
                           fix_wording *out) {
    const content *data = study->data;
    const factory_part *part = &study->draft.parts[candidate->part].part;
    const machine_def *type = &data->machines[part->type];
    int count = LENGTH(candidate->parts);
    bool alike = true, upgradable = true;
    for (int i = 0; i < count; i++) {
        const factory_part *other = &study->draft.parts[candidate->parts[i]].part;
        alike &= other->type == part->type;
        upgradable &= study_upgrade_of(study, candidate->parts[i]) != NO_ID;
    }
    out->kind = BOTTLENECK_BELT;
    TITLE(out, "%s at capacity", type->title);
    if (!upgradable) {
        CAUSE(out, "This is as fast as one %s goes, at %d a minute.", lower(type->title).text,
              TICKS_PER_MINUTE / type->period_ticks);
        REMEDY(out, "Share the load among %d side by side.", BELT_LANES);
        needs(study, part->type, count, out);
        return;
    }
    EACH(full, candidate->parts) {
        replaces(study, *full, study_upgrade_of(study, *full), out);
    }
    out->priced = true;
    if (!alike) {
        REMEDY(out, "Upgrade each of the %d full tiles of this stretch by one step", count);
    } else {
        const machine_def *better = &data->machines[type->upgrade];
        out->upgrade = type->upgrade;
        REMEDY(out, "Upgrade the %d full tile%s of this stretch to the %s", count,
               count == 1 ? "" : "s", lower(better->title).text);
    }
}

static void describe_starved(const design_study *study, const fix_candidate *candidate,
                             fix_wording *out) {
    const content *data = study->data;
    const factory_part *part = &study->draft.parts[candidate->part].part;
    const machine_def *type = &data->machines[part->type];
    out->kind = BOTTLENECK_STARVED;
    if (candidate->cause == CAUSE_SUPPLY_CAP) {
        int cap = design_supply_cap(&study->caps, candidate->item)->count;
        TITLE(out, "%s in short supply", data->items[candidate->item].title);
        REMEDY(out, "Raise the supply of %s from %d to %d a minute.",
               lower(data->items[candidate->item].title).text, cap, raised_cap(cap));
        out->bar = "the puzzle gives no more";
    } else if (candidate->cause == CAUSE_NO_INGREDIENT) {
        const recipe_def *recipe = &data->recipes[part->recipe];
        TITLE(out, "%s gets no %s", type->title, lower(data->items[candidate->item].title).text);
        REMEDY(out, "Bring it ");
        for (int i = 0, named = 0; i < recipe->input_count; i++) {
            if (candidate->ingredients >> i & 1) {
                REMEDY(out, "%s%s", named++ ? " and " : "",
                       lower(data->items[recipe->inputs[i].item].title).text);
            }
        }
        REMEDY(out, " on a belt that points into it%s.",
               has_rule(study, RULE_SIDEWAYS) ? " from east or west, or out of a tunnel's exit"
                                              : "");
    } else if (candidate->cause == CAUSE_NO_TRAIN) {
        out->kind = BOTTLENECK_BLOCKED;
        TITLE(out, "%s %d has no train", type->title, part->station);
        REMEDY(out, "Lay track from it to another station, and put a train on the track.");
    } else if (type->kind == PART_GATE) {
        TITLE(out, "%s has no buffer", type->title);
        REMEDY(out, "It stays shut until a buffer stands beside it.");
    } else if (type->kind == PART_TRAIN) {
        TITLE(out, "%s has nowhere to go", type->title);
        REMEDY(out, "%s",
               part->stop_count ? "Join it by track to every station on its schedule."
                                : "Give it a schedule.");
    } else {
        const char *setting = part_kind_has_recipe(type->kind) ? "recipe" : "item";
        TITLE(out, "%s has no %s", type->title, setting);
        if (type->kind == PART_CRAFTER) {
            CAUSE(out, "Nothing that it can use has reached it.");
        }
        REMEDY(out, "Choose its %s.", setting);
    }
}

// Of a dead end: what must cross the ground ahead, if a belt can't.
static const char *way_ahead(const design_study *study, int index) {
    const factory_part *part = &study->draft.parts[index].part;
    floor_tile ahead = tile_toward(part_tile(part, 0), part->dir);
    switch (plot_ground_at(&study->draft.rules, ahead.x, ahead.y)) {
    case GROUND_VACUUM:
    case GROUND_ROCK:
        return " Only a tunnel crosses what lies ahead.";
    case GROUND_GAP:
        return " Only a train crosses the gap ahead.";
    case GROUND_HEDGE:
        return " The way must go round the hedge ahead.";
    default:
        return "";
    }
}

// Whether a part beside the giver would take from it, if it were turned to point straight away.
static bool would_take(const design_study *study, int giver, int taker, part_dir away) {
    const draft_part *from = &study->draft.parts[giver], *to = &study->draft.parts[taker];
    part_kind kind = draft_type(&study->draft, taker)->kind;
    return part_kind_carries(kind) && kind != PART_TUNNEL_OUT && to->part.dir != away &&
           machine_may_face(study->data, &study->draft.rules, to->part.type, away, NULL) &&
           part_gives_to((part_facing){draft_type(&study->draft, giver)->kind, from->part.dir},
                         (part_facing){kind, away}, away);
}

// Names a part that was probably meant as the machine's way out: nothing else feeds it, and it is
// not needed as a way in. False if there is none.
static bool describe_wrong_turn(const design_study *study, int machine, fix_wording *out) {
    const factory_part *part = &study->draft.parts[machine].part;
    const machine_def *type = draft_type(&study->draft, machine);
    bool has_spare_input = wiring_input_count(&study->wiring, machine) >
                           study->data->recipes[part->recipe].input_count;
    for (int i = 0; i < part_edge_count(type); i++) {
        part_edge edge = part_edge_at(type, part, i);
        int other = draft_neighbor(&study->draft, machine, i);
        if (other == NO_ID || wiring_input_count(&study->wiring, other) ||
            !would_take(study, machine, other, edge.outward)) {
            continue;
        }
        const factory_part *beside = &study->draft.parts[other].part;
        if (has_spare_input || beside->dir != part_dir_turned(edge.outward, 2)) {
            CAUSE(out, "It gives only to a part that points away from it.");
            REMEDY(out, "Turn the %s at %d,%d to face %s",
                   lower(draft_type(&study->draft, other)->title).text, beside->x, beside->y,
                   part_dir_name(edge.outward));
            return true;
        }
    }
    return false;
}

static void describe_dead_end(const design_study *study, int part, item_id stuck,
                              fix_wording *out) {
    formatted item = lower(study->data->items[stuck].title);
    const machine_def *type = draft_type(&study->draft, part);
    const factory_part *last = &study->draft.parts[part].part;
    int ahead = draft_at(&study->draft, tile_toward(part_tile(last, 0), last->dir));
    TITLE(out, "%s leads nowhere", type->title);
    if (type->kind != PART_TUNNEL_IN && ahead != NO_ID &&
        would_take(study, part, ahead, last->dir)) {
        CAUSE(out, "The %s ahead faces the wrong way to take its %s.", name_of(study, ahead).text,
              item.text);
        REMEDY(out, "Turn that to face %s.", part_dir_name(last->dir));
        return;
    }
    CAUSE(out, "Its %s can go no farther.%s", item.text,
          type->kind == PART_TUNNEL_IN ? "" : way_ahead(study, part));
    if (type->kind == PART_TUNNEL_IN) {
        REMEDY(out, "It needs an exit that faces the same way, with at most %d tiles between. ",
               type->capacity);
    }
    if (study->data->items[stuck].half_made) {
        REMEDY(out, "It is half made, so lead it on to a machine that uses it.");
    } else if (fed_by_machine(study, part) || study->draft.rules.count || study_has_goal(study)) {
        REMEDY(out, "Lead it on to %s.", a_place_for(study, stuck));
    } else {
        REMEDY(out, "Put a chest here, or lead it on to one.");
    }
}

static void describe_blocked(const design_study *study, const fix_candidate *candidate,
                             fix_wording *out) {
    const machine_def *type = draft_type(&study->draft, candidate->part);
    formatted item = lower(study->data->items[candidate->item].title);
    out->kind = BOTTLENECK_BLOCKED;
    if (candidate->cause == CAUSE_NO_WAY_OUT) {
        TITLE(out, "%s has no way out", type->title);
        if (!describe_wrong_turn(study, candidate->part, out)) {
            REMEDY(out, "Lay %s",
                   has_rule(study, RULE_SIDEWAYS)
                       ? "a belt that leads away east or west, or a tunnel north or south"
                       : "a belt that leads straight away from it");
        }
        REMEDY(out, ", and take its %s to %s.", item.text, a_place_for(study, candidate->item));
    } else if (candidate->cause == CAUSE_DEAD_END) {
        describe_dead_end(study, candidate->part, candidate->item, out);
    } else if (study->data->items[candidate->item].half_made) {
        TITLE(out, "%s can't pass on its %s", type->title, item.text);
        CAUSE(out, "No chest takes %s, which is half made.", item.text);
        REMEDY(out, "Lead it to a machine that uses it.");
    } else {
        TITLE(out, "%s at a standstill", type->title);
        CAUSE(out, "Nothing ahead will take its %s.", item.text);
        REMEDY(out, "Give that a way on to %s.", a_chest(study));
    }
}

// "the smelter at 3,4", or "3 smelters".
static formatted machines_named(const design_study *study, const int *parts) {
    const factory_part *first = &study->draft.parts[parts[0]].part;
    if (LENGTH(parts) > 1) {
        bool alike = !FIND(part, parts, study->draft.parts[*part].part.type != first->type);
        return title_counted(alike ? name_of(study, parts[0]).text : "machine", LENGTH(parts));
    }
    formatted out;
    text_format(out.text, sizeof out.text, "the %s at %d,%d", name_of(study, parts[0]).text,
                first->x, first->y);
    return out;
}

static void describe_splitter_jam(const design_study *study, const fix_candidate *jam,
                                  fix_wording *out) {
    const factory_part *splitter = &study->draft.parts[jam->part].part;
    formatted item = lower(study->data->items[jam->item].title);
    if (jam->cause == CAUSE_OVERFLOW) {
        TITLE(out, "Filter overflows with %s", item.text);
        CAUSE(out, "When its %s side can take no more, %s goes the other way, and jams %s.",
              part_side_name(splitter->first), item.text, machines_named(study, jam->stalled).text);
        REMEDY(out, "Keep that side clear, or filter for what is wanted instead.");
        return;
    }
    out->kind = BOTTLENECK_RATIO;
    TITLE(out, "Splitter sorts a mixed belt apart");
    CAUSE(out,
          "The items take turns, and so do its sides, so one side gets all the %s and another "
          "none. That jams %s.",
          item.text, machines_named(study, jam->stalled).text);
    REMEDY(out, "Split each item before they are mixed, or give each a belt of its own.");
}

static void describe_jam(const design_study *study, const fix_candidate *jam, fix_wording *out) {
    const machine_def *type = draft_type(&study->draft, jam->part);
    formatted item = lower(study->data->items[jam->item].title);
    const factory_part *culprit = &study->draft.parts[jam->culprit].part;
    out->kind = BOTTLENECK_BLOCKED;
    if (jam->cause == CAUSE_OVERFLOW || jam->cause == CAUSE_UNMIXED) {
        describe_splitter_jam(study, jam, out);
    } else if (jam->cause == CAUSE_REFUSED) {
        TITLE(out, "%s jams at the %s", study->data->items[jam->item].title,
              name_of(study, jam->culprit).text);
        CAUSE(out, "The %s at %d,%d has no use for %s.", name_of(study, jam->culprit).text,
              culprit->x, culprit->y, item.text);
        if (jam->stalled) {
            CAUSE(out, " That stops %s.", machines_named(study, jam->stalled).text);
        }
        REMEDY(out, "Lead it past, to %s.", a_place_for(study, jam->item));
    } else if (jam->cause == CAUSE_WRONG_ITEM) {
        TITLE(out, "%s jammed by %s",
              LENGTH(jam->parts) > 1 ? machines_named(study, jam->parts).text : type->title,
              item.text);
        CAUSE(out, "%s no use for %s, which gets on the belt at %d,%d and blocks it.",
              LENGTH(jam->parts) > 1 ? "They have" : "It has", item.text, culprit->x, culprit->y);
        REMEDY(out, "Keep it off that belt%s.",
               offers(study, PART_PRIORITY_SPLITTER)
                   ? ", or sort it out with a priority splitter's filter"
                   : "");
    } else {
        out->kind = BOTTLENECK_RATIO;
        TITLE(out, "%s gets too much %s", type->title, item.text);
        CAUSE(out, "Its ingredients share a belt in the wrong ratio, so %s blocks the rest.",
              item.text);
        REMEDY(out, "Give each a belt of its own.");
    }
}

static void describe_railway(const design_study *study, const fix_candidate *candidate,
                             fix_wording *out) {
    const factory_part *part = &study->draft.parts[candidate->part].part;
    const machine_def *type = draft_type(&study->draft, candidate->part);
    out->kind = BOTTLENECK_BLOCKED;
    if (candidate->cause == CAUSE_WRONG_STATION) {
        formatted item = lower(study->data->items[candidate->item].title);
        TITLE(out, "%s %d is set to another item", type->title, part->station);
        CAUSE(out, "It takes only %s, but its %s brings %s.",
              lower(study->data->items[part->item].title).text,
              name_of(study, candidate->culprit).text, item.text);
        REMEDY(out, "Set it to %s.", item.text);
        return;
    }
    int unloads = 0;
    for (int i = 0; i < part->stop_count; i++) {
        unloads += part->schedule[i].unload;
    }
    if (unloads == 0 || unloads == part->stop_count) {
        TITLE(out, "%s never %s", type->title, unloads ? "loads" : "unloads");
        CAUSE(out, "No stop on its schedule %s.", unloads ? "loads" : "unloads");
    } else {
        TITLE(out, "%s runs the wrong way round", type->title);
        CAUSE(out, "It loads only where no belt brings anything.");
    }
    REMEDY(out, "Make it load where belts lead in, and unload where they lead away.");
}

static void describe_power(const design_study *study, fix_wording *out) {
    int64_t lacking = study->result->power - study->result->power_supplied;
    bool solar = !has_rule(study, RULE_HEAT) && offers(study, PART_SOLAR);
    bool generator = offers(study, PART_GENERATOR);
    out->kind = BOTTLENECK_POWER;
    TITLE(out, "Short of power");
    if (solar || generator) {
        REMEDY(out, "Add %" PRId64 " power, with %s%s%s.", lacking, solar ? "solar panels" : "",
               solar && generator ? " or " : "", generator ? "a generator that is kept fed" : "");
    } else {
        REMEDY(out, "There is no more to be had here, so make do with %" PRId64 " less.", lacking);
        out->bar = "there is no more power";
    }
}

static void describe_yield(const design_study *study, int part, fix_wording *out) {
    const machine_def *type = draft_type(&study->draft, part);
    const part_effect *effect = &study->draft.parts[part].effect;
    yield_plan plan = yield_plan_for(study, part);
    if (plan.rule->kind == RULE_HEAT) {
        TITLE(out, "%s runs hot", type->title);
    } else if (effect->beds) {
        TITLE(out, "%s touches only %d bed%s", type->title, effect->beds,
              effect->beds == 1 ? "" : "s");
    } else {
        TITLE(out, "%s touches no beds", type->title);
    }
    CAUSE(out, "It yields %d%%.%s", effect_yield(effect),
          plan.shared ? " A tile beside it serves its neighbor too." : "");
    if (plan.moves_away) {
        REMEDY(out, "No cooler fits beside it, so move it more than %d tiles from the others.",
               plan.rule->heat_range);
        return;
    }
    const machine_def *helper = &study->data->machines[plan.helper];
    out->priced = true;
    if (plan.in_the_way != NO_ID) {
        REMEDY(out, "Lead the %s at %d,%d another way, and put a %s there",
               lower(draft_type(&study->draft, plan.in_the_way)->title).text, plan.tiles[0].x,
               plan.tiles[0].y, lower(helper->title).text);
    } else {
        REMEDY(out, "%s %d more %s%s beside it",
               plan.count < plan.wanted ? "There is room for" : "Put", plan.count,
               lower(helper->title).text, plan.count == 1 ? "" : "s");
    }
    needs(study, plan.helper, plan.count, out);
}

static void describe_rule(const design_study *study, const fix_candidate *candidate,
                          fix_wording *out) {
    out->kind = BOTTLENECK_RULE;
    if (candidate->cause == CAUSE_LOW_YIELD) {
        describe_yield(study, candidate->part, out);
    } else if (candidate->cause == CAUSE_NO_BUFFER) {
        machine_id buffer = study_type_of_kind(study, PART_BUFFER);
        TITLE(out, "%s backs up in season", study->data->items[candidate->item].title);
        CAUSE(out, "It comes faster than it is used.");
        REMEDY(out, "Put a %s in place of this belt, to keep it for later",
               lower(study->data->machines[buffer].title).text);
        replaces(study, candidate->part, buffer, out);
        out->priced = true;
    } else if (candidate->cause == CAUSE_NO_GATE) {
        machine_id gate = study_type_of_kind(study, PART_GATE);
        TITLE(out, "Buffer fills out of season");
        REMEDY(out, "Put a %s in place of this belt, to keep room in the buffer beside it",
               lower(study->data->machines[gate].title).text);
        replaces(study, candidate->part, gate, out);
        out->priced = true;
    } else if (candidate->cause == CAUSE_COLLAPSE) {
        TITLE(out, "%s collapses", study->data->items[candidate->item].title);
        CAUSE(out, "It lasts %d tiles, and a tunnel counts its whole length.",
              plot_rule_of_kind(study->data, &study->draft.rules, RULE_FOAM)->tiles);
        REMEDY(out, "Shorten its way.");
    } else {
        reason why = {""};
        draft_part_allowed(&study->draft, candidate->part, &why);
        TITLE(out, "%s breaks a rule", draft_type(&study->draft, candidate->part)->title);
        REMEDY(out, "%s", why.text);
    }
}

fix_wording fix_describe(const design_study *study, const fix_candidate *candidate) {
    fix_wording out = {.upgrade = NO_ID};
    switch (candidate->cause) {
    case CAUSE_NO_POWER:
        describe_power(study, &out);
        break;
    case CAUSE_SIDE_LOAD:
        out.kind = BOTTLENECK_RATIO;
        TITLE(&out, "Belt shuts out its side");
        CAUSE(&out, "It never has a gap for the %s at its side.",
              lower(study->data->items[candidate->item].title).text);
        REMEDY(&out, "Put a merger here, which takes turns.");
        replaces(study, candidate->part, study_type_of_kind(study, PART_MERGER), &out);
        break;
    case CAUSE_SHARES:
        out.kind = BOTTLENECK_RATIO;
        TITLE(&out, "Splitter shares in the wrong ratio");
        CAUSE(&out, "Its %s side needs a larger share.", part_side_name(candidate->side));
        REMEDY(&out, "Use a priority splitter that serves that side first.");
        replaces(study, candidate->part, study_type_of_kind(study, PART_PRIORITY_SPLITTER), &out);
        break;
    case CAUSE_STUCK_TRAIN:
    case CAUSE_WRONG_STATION:
        describe_railway(study, candidate, &out);
        break;
    case CAUSE_REFUSED:
    case CAUSE_WRONG_ITEM:
    case CAUSE_OVERFLOW:
    case CAUSE_MIXED_BELT:
    case CAUSE_UNMIXED:
        describe_jam(study, candidate, &out);
        break;
    case CAUSE_FORBIDDEN:
    case CAUSE_LOW_YIELD:
    case CAUSE_COLLAPSE:
    case CAUSE_NO_BUFFER:
    case CAUSE_NO_GATE:
        describe_rule(study, candidate, &out);
        break;
    case CAUSE_FULL_BELT:
        describe_belts(study, candidate, &out);
        break;
    case CAUSE_FULL_TRAIN:
    case CAUSE_FULL_MACHINE:
        describe_machine(study, candidate, &out);
        break;
    case CAUSE_SUPPLY_CAP:
    case CAUSE_NOT_SET_UP:
    case CAUSE_NO_TRAIN:
    case CAUSE_NO_INGREDIENT:
        describe_starved(study, candidate, &out);
        break;
    default:
        describe_blocked(study, candidate, &out);
    }
    return out;
}
