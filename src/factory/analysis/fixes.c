// Each candidate's fix: as a change to simulate, and in words for the player.
#include "base/text.h"
#include "factory/analysis/candidates.h"
#include "factory/editing/offers.h"
#include "factory/floor/effects.h"

enum { LANES = 3 }; // what "more belts side by side" is taken to mean

machine_id first_of_kind(const content *data, part_kind kind) {
    for (machine_id type = 0; type < data->machine_count; type++) {
        if (data->machines[type].kind == kind) {
            return type;
        }
    }
    return NO_ID;
}

// NO_ID unless there is a better part that can do this one's job.
static machine_id upgrade_of(const design_study *study, const factory_part *part) {
    const content *data = study->data;
    machine_id better = data->machines[part->type].upgrade;
    bool runs =
        better != NO_ID && (part->recipe == NO_ID || part_can_run(data, better, part->recipe));
    return runs && (!study->options.tier || data->machines[better].tier <= study->options.tier)
               ? better
               : NO_ID;
}

static void raise_capacity(const design_study *study, draft_part *entry, uint8_t times) {
    machine_id better = upgrade_of(study, &entry->part);
    if (better == NO_ID) {
        entry->pretence.speed_up = times;
    } else {
        entry->part.type = better;
    }
}

static void replace(const content *data, draft_part *entry, part_kind kind, part_side first) {
    machine_id type = first_of_kind(data, kind);
    if (type != NO_ID) {
        entry->part = part_make(type, entry->part.x, entry->part.y, entry->part.dir);
        entry->part.first = first;
    }
}

static int raised_cap(int cap) {
    return cap ? (int)MIN(2 * (int64_t)cap, CONTENT_MAX_QUANTITY) : 60;
}

// A machine gives nothing straight to a chest, so a belt that it feeds can't simply become one.
static bool fed_by_machine(const design_study *study, int part) {
    bool fed = false;
    for (int i = 0; i < wiring_input_count(&study->wiring, part); i++) {
        part_kind kind =
            draft_type(&study->draft, wiring_input(&study->wiring, part, i)->from)->kind;
        fed |= !part_kind_carries(kind);
    }
    return fed;
}

static void change_part(const design_study *study, const fix_candidate *candidate,
                        draft_part *entry) {
    const content *data = study->data;
    switch (candidate->cause) {
    case CAUSE_NO_GATE:
        replace(data, entry, PART_GATE, SIDE_FRONT);
        part_fill_defaults(data, &entry->part);
        break;
    case CAUSE_NO_BUFFER:
        replace(data, entry, PART_BUFFER, SIDE_FRONT);
        break;
    case CAUSE_COLLAPSE:
        entry->pretence.keeps_foam = true;
        break;
    case CAUSE_NO_INGREDIENT:
        entry->pretence.free_inputs = candidate->ingredients;
        break;
    case CAUSE_NO_WAY_OUT:
        entry->pretence.node_flags |= NODE_DRAINED;
        break;
    case CAUSE_WRONG_ITEM:
    case CAUSE_MIXED_BELT:
        entry->pretence.node_flags |= NODE_SWALLOWS;
        break;
    case CAUSE_DEAD_END:
        if (fed_by_machine(study, candidate->part)) {
            entry->pretence.belt_ticks = (uint16_t)data->machines[entry->part.type].period_ticks;
        }
        replace(data, entry, PART_CHEST, SIDE_FRONT);
        break;
    case CAUSE_SIDE_LOAD:
        replace(data, entry, PART_MERGER, SIDE_FRONT);
        break;
    case CAUSE_SHARES:
        replace(data, entry, PART_PRIORITY_SPLITTER, candidate->side);
        break;
    case CAUSE_FULL_BELT:
        raise_capacity(study, entry, LANES);
        break;
    case CAUSE_FULL_TRAIN:
    case CAUSE_FULL_MACHINE:
        raise_capacity(study, entry, 2);
        break;
    default:
        break;
    }
}

void fix_apply(const design_study *study, const fix_candidate *candidate, floor_draft *draft,
               design_caps *caps) {
    caps->power_capped &= candidate->cause != CAUSE_NO_POWER;
    for (int i = 0; candidate->cause == CAUSE_SUPPLY_CAP && i < caps->supply_count; i++) {
        if (caps->supplies[i].item == candidate->item) {
            caps->supplies[i].count = raised_cap(caps->supplies[i].count);
        }
    }
    for (int i = 0; i < LENGTH(candidate->parts); i++) {
        int index = draft_at(draft, study->result->parts[candidate->parts[i]].at);
        change_part(study, candidate, &draft->parts[index]);
        if (candidate->cause == CAUSE_LOW_YIELD) {
            yield_plan plan = yield_plan_for(study, candidate->parts[i]);
            yield_plan_apply(&plan, draft, index);
        }
    }
}

// Words.

// A title as it reads inside a sentence. One with a second capital is a proper name.
static formatted lower(const char *title) {
    formatted out;
    text_copy(out.text, sizeof out.text, title);
    if (out.text[0] >= 'A' && out.text[0] <= 'Z' &&
        !strpbrk(out.text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
        out.text[0] = (char)(out.text[0] - 'A' + 'a');
    }
    return out;
}

#define TITLE(out, ...) text_format((out)->title, sizeof(out)->title, __VA_ARGS__)
#define FIX(out, ...) text_append((out)->fix, sizeof(out)->fix, __VA_ARGS__)

static void describe_price(const design_study *study, money cost, int64_t power, bottleneck *out) {
    const factory_analysis *result = study->result;
    FIX(out, ", for %s.", format_money(cost).text);
    if (power > 0 && result->power_supplied != NO_ID &&
        result->power + power > result->power_supplied) {
        FIX(out, " It needs %" PRId64 " more power than there is.",
            MIN(power, result->power + power - result->power_supplied));
    }
}

static bool has_rule(const design_study *study, rule_kind kind) {
    return plot_rule_of_kind(study->data, &study->draft.rules, kind) != NULL;
}

static bool has_landing_pad(const design_study *study) {
    return study->draft.rules.count && study->draft.rules.ground;
}

static const char *a_chest(const design_study *study) {
    return has_landing_pad(study) ? "a chest on the landing pad" : "a chest";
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
                             bottleneck *out) {
    const content *data = study->data;
    const factory_part *part = &study->draft.parts[candidate->part].part;
    const machine_def *type = &data->machines[part->type];
    bool train = type->kind == PART_TRAIN;
    out->kind = train ? BOTTLENECK_BELT : BOTTLENECK_MACHINE;
    out->upgrade = upgrade_of(study, part);
    out->adds = part->type;
    if (train || is_named_for_its_work(data, part)) {
        TITLE(out, "%s at capacity", type->title);
    } else {
        TITLE(out, "%s %s at capacity", data->items[candidate->item].title,
              lower(type->title).text);
    }
    if (out->upgrade != NO_ID) {
        const machine_def *better = &data->machines[out->upgrade];
        FIX(out, "Upgrade this %s to the %s", lower(type->title).text, lower(better->title).text);
        describe_price(study, better->cost, better->power - type->power, out);
        return;
    }
    const part_effect *effect = &study->draft.parts[candidate->part].effect;
    FIX(out, "%s a second %s %s%s",
        train || has_room_for(study, part) ? "Add"
                                           : "No ground is free for another. Clear room for",
        lower(type->title).text, train ? "with the same schedule" : "that shares this one's belts",
        effect->wants_beds ? ", with as many beds"
        : effect->runs_hot ? ", and runs no hotter"
                           : "");
    describe_price(study, type->cost, type->power, out);
}

static void describe_belts(const design_study *study, const fix_candidate *candidate,
                           bottleneck *out) {
    const content *data = study->data;
    const factory_part *part = &study->draft.parts[candidate->part].part;
    const machine_def *type = &data->machines[part->type];
    int count = LENGTH(candidate->parts);
    bool alike = true, upgradable = true;
    for (int i = 0; i < count; i++) {
        const factory_part *other = &study->draft.parts[candidate->parts[i]].part;
        alike &= other->type == part->type;
        upgradable &= upgrade_of(study, other) != NO_ID;
    }
    out->kind = BOTTLENECK_BELT;
    out->adds = part->type;
    TITLE(out, "%s at capacity", type->title);
    if (!upgradable) {
        FIX(out,
            "This is as fast as one %s goes, at %d a minute. Share the load among %d side by side.",
            lower(type->title).text, TICKS_PER_MINUTE / type->period_ticks, LANES);
    } else if (!alike) {
        FIX(out, "Upgrade each of the %d full tiles of this stretch by one step.", count);
    } else {
        const machine_def *better = &data->machines[type->upgrade];
        out->upgrade = type->upgrade;
        FIX(out, "Upgrade the %d full tile%s of this stretch to the %s", count,
            count == 1 ? "" : "s", lower(better->title).text);
        describe_price(study, (money)better->cost * count,
                       (int64_t)(better->power - type->power) * count, out);
    }
}

static void describe_starved(const design_study *study, const cluster *group,
                             const fix_candidate *candidate, bottleneck *out) {
    const content *data = study->data;
    const factory_part *part = &study->draft.parts[candidate->part].part;
    const machine_def *type = &data->machines[part->type];
    out->kind = BOTTLENECK_STARVED;
    if (candidate->cause == CAUSE_SUPPLY_CAP) {
        int cap = design_supply_cap(&group->caps, candidate->item)->count;
        TITLE(out, "%s in short supply", data->items[candidate->item].title);
        FIX(out, "Raise the supply of %s from %d to %d a minute.",
            lower(data->items[candidate->item].title).text, cap, raised_cap(cap));
    } else if (candidate->cause == CAUSE_NO_INGREDIENT) {
        const recipe_def *recipe = &data->recipes[part->recipe];
        TITLE(out, "%s gets no %s", type->title, lower(data->items[candidate->item].title).text);
        FIX(out, "Bring it ");
        for (int i = 0, named = 0; i < recipe->input_count; i++) {
            if (candidate->ingredients >> i & 1) {
                FIX(out, "%s%s", named++ ? " and " : "",
                    lower(data->items[recipe->inputs[i].item].title).text);
            }
        }
        FIX(out, " on a belt that points into it%s.",
            has_rule(study, RULE_SIDEWAYS) ? " from east or west, or out of a tunnel's exit" : "");
    } else if (candidate->cause == CAUSE_NO_TRAIN) {
        out->kind = BOTTLENECK_BLOCKED;
        TITLE(out, "%s %d has no train", type->title, part->station);
        FIX(out, "Lay track from it to another station, and put a train on the track.");
    } else if (type->kind == PART_GATE) {
        TITLE(out, "%s has no buffer", type->title);
        FIX(out, "It stays shut until a buffer stands beside it.");
    } else if (type->kind == PART_TRAIN) {
        TITLE(out, "%s has nowhere to go", type->title);
        FIX(out, "%s",
            part->stop_count ? "Join it by track to every station on its schedule."
                             : "Give it a schedule.");
    } else {
        const char *setting = part_kind_has_recipe(type->kind) ? "recipe" : "item";
        TITLE(out, "%s has no %s", type->title, setting);
        FIX(out, "Choose its %s.", setting);
    }
}

// Of a dead end: what must cross the ground ahead, if a belt can't.
static const char *way_ahead(const design_study *study, int index) {
    const factory_part *part = &study->draft.parts[index].part;
    floor_tile ahead = tile_toward(part_tile(part, 0), part->dir);
    switch (plot_ground_at(&study->draft.rules, ahead.x, ahead.y)) {
    case GROUND_VACUUM:
    case GROUND_ROCK:
        return "Only a tunnel crosses what lies ahead. ";
    case GROUND_GAP:
        return "Only a train crosses the gap ahead. ";
    case GROUND_HEDGE:
        return "The way must go round the hedge ahead. ";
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
static bool describe_wrong_turn(const design_study *study, int machine, bottleneck *out) {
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
            FIX(out,
                "It gives only to a part that points away from it. Turn the %s at %d,%d to face %s",
                lower(draft_type(&study->draft, other)->title).text, beside->x, beside->y,
                part_dir_name(edge.outward));
            return true;
        }
    }
    return false;
}

static void describe_dead_end(const design_study *study, int part, const char *item, bool half_made,
                              bottleneck *out) {
    const machine_def *type = draft_type(&study->draft, part);
    const factory_part *last = &study->draft.parts[part].part;
    int ahead = draft_at(&study->draft, tile_toward(part_tile(last, 0), last->dir));
    TITLE(out, "%s leads nowhere", type->title);
    if (type->kind != PART_TUNNEL_IN && ahead != NO_ID &&
        would_take(study, part, ahead, last->dir)) {
        FIX(out, "The %s ahead faces the wrong way to take its %s. Turn that to face %s.",
            lower(draft_type(&study->draft, ahead)->title).text, item, part_dir_name(last->dir));
        return;
    }
    if (type->kind == PART_TUNNEL_IN) {
        FIX(out, "It needs an exit that faces the same way, with at most %d tiles between. ",
            type->capacity);
    }
    FIX(out, "Its %s can go no farther. %s", item,
        type->kind == PART_TUNNEL_IN ? "" : way_ahead(study, part));
    if (half_made) {
        FIX(out, "It is half made, so lead it on to a machine that uses it.");
    } else if (fed_by_machine(study, part) || study->draft.rules.count) {
        FIX(out, "Lead it on to %s.", a_chest(study));
    } else {
        FIX(out, "Put a chest here, or lead it on to one.");
    }
}

static void describe_blocked(const design_study *study, const fix_candidate *candidate,
                             bottleneck *out) {
    const machine_def *type = draft_type(&study->draft, candidate->part);
    formatted item = lower(study->data->items[candidate->item].title);
    out->kind = candidate->cause == CAUSE_MIXED_BELT ? BOTTLENECK_RATIO : BOTTLENECK_BLOCKED;
    bool half_made = study->data->items[candidate->item].half_made;
    if (half_made && candidate->cause == CAUSE_STANDSTILL) {
        TITLE(out, "%s can't pass on its %s", type->title, item.text);
        FIX(out, "No chest takes %s, which is half made. Lead it to a machine that uses it.",
            item.text);
    } else if (candidate->cause == CAUSE_NO_WAY_OUT) {
        TITLE(out, "%s has no way out", type->title);
        if (!describe_wrong_turn(study, candidate->part, out)) {
            FIX(out, "Lay %s",
                has_rule(study, RULE_SIDEWAYS)
                    ? "a belt that leads away east or west, or a tunnel north or south"
                    : "a belt that leads straight away from it");
        }
        FIX(out, ", and take its %s to %s.", item.text,
            half_made ? "a machine that uses it" : a_chest(study));
    } else if (candidate->cause == CAUSE_DEAD_END) {
        describe_dead_end(study, candidate->part, item.text, half_made, out);
    } else if (candidate->cause == CAUSE_STANDSTILL) {
        TITLE(out, "%s at a standstill", type->title);
        FIX(out, "Nothing ahead will take its %s. Give that a way on to %s.", item.text,
            a_chest(study));
    } else if (candidate->cause == CAUSE_WRONG_ITEM) {
        TITLE(out, "%s jammed by %s", type->title, item.text);
        FIX(out,
            "It has no use for %s, which blocks its belt. Sort that out first, with a "
            "priority splitter's filter.",
            item.text);
    } else {
        TITLE(out, "%s gets too much %s", type->title, item.text);
        FIX(out,
            "Its ingredients share a belt in the wrong ratio, so %s blocks the rest. Give "
            "each a belt of its own.",
            item.text);
    }
}

static void describe_yield(const design_study *study, int part, bottleneck *out) {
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
    FIX(out, "It yields %d%%. ", effect_yield(effect));
    if (plan.moves_away) {
        FIX(out, "No cooler fits beside it, so move it more than %d tiles from the others.",
            plan.rule->heat_range);
        return;
    }
    const machine_def *helper = &study->data->machines[plan.helper];
    out->adds = plan.helper;
    if (plan.in_the_way != NO_ID) {
        FIX(out, "Lead the %s at %d,%d another way, and put a %s there",
            lower(draft_type(&study->draft, plan.in_the_way)->title).text, plan.tiles[0].x,
            plan.tiles[0].y, lower(helper->title).text);
    } else {
        FIX(out, "%s %d more %s%s beside it",
            plan.count < plan.wanted ? "There is room for" : "Put", plan.count,
            lower(helper->title).text, plan.count == 1 ? "" : "s");
    }
    describe_price(study, (money)helper->cost * plan.count, (int64_t)helper->power * plan.count,
                   out);
    if (plan.shared) {
        FIX(out, " Start where one serves its neighbor too.");
    }
}

static void describe_rule(const design_study *study, const fix_candidate *candidate,
                          bottleneck *out) {
    out->kind = BOTTLENECK_RULE;
    if (candidate->cause == CAUSE_LOW_YIELD) {
        describe_yield(study, candidate->part, out);
    } else if (candidate->cause == CAUSE_NO_BUFFER) {
        out->adds = first_of_kind(study->data, PART_BUFFER);
        const machine_def *buffer = &study->data->machines[out->adds];
        TITLE(out, "%s backs up in season", study->data->items[candidate->item].title);
        FIX(out,
            "It comes faster than it is used. Put a %s in place of this belt, to keep it for later",
            lower(buffer->title).text);
        describe_price(study, buffer->cost, buffer->power, out);
    } else if (candidate->cause == CAUSE_NO_GATE) {
        out->adds = first_of_kind(study->data, PART_GATE);
        const machine_def *gate = &study->data->machines[out->adds];
        TITLE(out, "Buffer fills out of season");
        FIX(out, "Put a %s in place of this belt, to keep room in the buffer beside it",
            lower(gate->title).text);
        describe_price(study, gate->cost, gate->power, out);
    } else if (candidate->cause == CAUSE_COLLAPSE) {
        TITLE(out, "%s collapses", study->data->items[candidate->item].title);
        FIX(out, "It lasts %d tiles, and a tunnel counts its whole length. Shorten its way.",
            plot_rule_of_kind(study->data, &study->draft.rules, RULE_FOAM)->tiles);
    } else {
        reason why = {""};
        draft_part_allowed(&study->draft, candidate->part, &why);
        TITLE(out, "%s breaks a rule", draft_type(&study->draft, candidate->part)->title);
        FIX(out, "%s", why.text);
    }
}

bottleneck fix_describe(const design_study *study, const cluster *group,
                        const fix_candidate *candidate) {
    const factory_analysis *result = study->result;
    bottleneck out = {.at = result->parts[candidate->part].at,
                      .gain = FRACTION_ZERO,
                      .weight = FRACTION_ZERO,
                      .item = NO_ID,
                      .upgrade = NO_ID,
                      .adds = NO_ID};
    for (int i = 0; i < LENGTH(candidate->parts); i++) {
        arrput(out.parts, candidate->parts[i]);
    }
    switch (candidate->cause) {
    case CAUSE_NO_POWER:
        out.kind = BOTTLENECK_POWER;
        TITLE(&out, "Short of power");
        FIX(&out, "Add %" PRId64 " power, with %sa generator that is kept fed.",
            result->power - result->power_supplied,
            has_rule(study, RULE_HEAT) ? "" : "solar panels or ");
        break;
    case CAUSE_SIDE_LOAD:
        out.kind = BOTTLENECK_RATIO;
        out.adds = first_of_kind(study->data, PART_MERGER);
        TITLE(&out, "Belt shuts out its side");
        FIX(&out,
            "It never has a gap for the %s at its side. Put a merger here, which takes turns.",
            lower(study->data->items[candidate->item].title).text);
        break;
    case CAUSE_SHARES:
        out.kind = BOTTLENECK_RATIO;
        out.adds = first_of_kind(study->data, PART_PRIORITY_SPLITTER);
        TITLE(&out, "Splitter shares in the wrong ratio");
        FIX(&out,
            "Its %s side needs a larger share. Use a priority splitter that serves that "
            "side first.",
            part_side_name(candidate->side));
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
        describe_starved(study, group, candidate, &out);
        break;
    default:
        describe_blocked(study, candidate, &out);
    }
    return out;
}
