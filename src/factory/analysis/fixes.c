// Each candidate's fix: as a change to simulate, and in words for the player.
#include "base/text.h"
#include "factory/analysis/candidates.h"
#include "factory/floor/effects.h"

enum { LANES = 3 }; // what "more belts side by side" is taken to mean

static machine_id first_of_kind(const content *data, part_kind kind) {
    for (machine_id type = 0; type < data->machine_count; type++) {
        if (data->machines[type].kind == kind) {
            return type;
        }
    }
    return NO_ID;
}

// NO_ID unless there is a better part that can do this one's job.
static machine_id upgrade_of(const content *data, const factory_part *part) {
    machine_id better = data->machines[part->type].upgrade;
    bool runs =
        better != NO_ID && (part->recipe == NO_ID || part_can_run(data, better, part->recipe));
    return runs ? better : NO_ID;
}

static void raise_capacity(const content *data, draft_part *entry, uint8_t times) {
    machine_id better = upgrade_of(data, &entry->part);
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
    case CAUSE_LOW_YIELD:
        entry->effect.waste = 0;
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
        raise_capacity(data, entry, LANES);
        break;
    case CAUSE_FULL_TRAIN:
    case CAUSE_FULL_MACHINE:
        raise_capacity(data, entry, 2);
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
    }
}

// Words.

// A title as it reads inside a sentence.
static formatted lower(const char *title) {
    formatted out;
    text_copy(out.text, sizeof out.text, title);
    if (out.text[0] >= 'A' && out.text[0] <= 'Z') {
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

static void describe_machine(const design_study *study, const fix_candidate *candidate,
                             bottleneck *out) {
    const content *data = study->data;
    const factory_part *part = &study->draft.parts[candidate->part].part;
    const machine_def *type = &data->machines[part->type];
    bool train = type->kind == PART_TRAIN;
    out->kind = train ? BOTTLENECK_BELT : BOTTLENECK_MACHINE;
    out->upgrade = upgrade_of(data, part);
    if (train) {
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
    FIX(out, "Add a second %s %s", lower(type->title).text,
        train ? "with the same schedule" : "that shares this one's belts");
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
        upgradable &= upgrade_of(data, other) != NO_ID;
    }
    out->kind = BOTTLENECK_BELT;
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
        FIX(out, " on a belt that points into it.");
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

static void describe_blocked(const design_study *study, const fix_candidate *candidate,
                             bottleneck *out) {
    const machine_def *type = draft_type(&study->draft, candidate->part);
    formatted item = lower(study->data->items[candidate->item].title);
    out->kind = candidate->cause == CAUSE_MIXED_BELT ? BOTTLENECK_RATIO : BOTTLENECK_BLOCKED;
    if (study->data->items[candidate->item].half_made && candidate->cause != CAUSE_MIXED_BELT &&
        candidate->cause != CAUSE_WRONG_ITEM) {
        TITLE(out, "%s can't pass on its %s", type->title, item.text);
        FIX(out, "No chest takes %s, which is half made. Lead it to a machine that uses it.",
            item.text);
    } else if (candidate->cause == CAUSE_NO_WAY_OUT) {
        TITLE(out, "%s has no way out", type->title);
        FIX(out, "Lay a belt that leads straight away from it, and take its %s to a chest.",
            item.text);
    } else if (candidate->cause == CAUSE_DEAD_END) {
        TITLE(out, "%s leads nowhere", type->title);
        if (type->kind == PART_TUNNEL_IN) {
            FIX(out, "It needs an exit that faces the same way, with at most %d tiles between. ",
                type->capacity);
        }
        FIX(out, "Its %s can go no farther. %s", item.text,
            fed_by_machine(study, candidate->part) ? "Lead it on to a chest."
                                                   : "Put a chest here, or lead it on to one.");
    } else if (candidate->cause == CAUSE_STANDSTILL) {
        TITLE(out, "%s at a standstill", type->title);
        FIX(out, "Nothing ahead will take its %s. Give that a way on to a chest.", item.text);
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
    const rule_def *beds = plot_rule_of_kind(study->data, &study->draft.rules, RULE_BEDS);
    FIX(out, "It yields %d%%. ", effect_yield(effect));
    if (effect->wants_beds && rule_bed_yield(beds, effect->beds) == effect_yield(effect)) {
        int more = (effect->waste + beds->bed_yield - 1) / beds->bed_yield;
        TITLE(out, "%s touches only %d bed%s", type->title, effect->beds,
              effect->beds == 1 ? "" : "s");
        FIX(out, "Put %d more beside it for a full yield. A bed serves all that it touches.", more);
        return;
    }
    const rule_def *heat = plot_rule_of_kind(study->data, &study->draft.rules, RULE_HEAT);
    int more = (effect->heat + heat->cooling - 1) / heat->cooling;
    TITLE(out, "%s runs hot", type->title);
    FIX(out, "Put %d more cooler%s beside it for a full yield%s.", more, more == 1 ? "" : "s",
        effect->presses_near ? ", or fewer if it stands farther from the others" : "");
}

static void describe_rule(const design_study *study, const fix_candidate *candidate,
                          bottleneck *out) {
    out->kind = BOTTLENECK_RULE;
    if (candidate->cause == CAUSE_LOW_YIELD) {
        describe_yield(study, candidate->part, out);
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
                      .item = NO_ID,
                      .upgrade = NO_ID};
    for (int i = 0; i < LENGTH(candidate->parts); i++) {
        arrput(out.parts, candidate->parts[i]);
    }
    switch (candidate->cause) {
    case CAUSE_NO_POWER:
        out.kind = BOTTLENECK_POWER;
        TITLE(&out, "Short of power");
        FIX(&out, "Add %" PRId64 " power, with solar panels or a generator that is kept fed.",
            result->power - result->power_supplied);
        break;
    case CAUSE_SIDE_LOAD:
        out.kind = BOTTLENECK_RATIO;
        TITLE(&out, "Belt shuts out its side");
        FIX(&out,
            "It never has a gap for the %s at its side. Put a merger here, which takes turns.",
            lower(study->data->items[candidate->item].title).text);
        break;
    case CAUSE_SHARES:
        out.kind = BOTTLENECK_RATIO;
        TITLE(&out, "Splitter shares in the wrong ratio");
        FIX(&out,
            "Its %s side needs a larger share. Use a priority splitter that serves that "
            "side first.",
            part_side_name(candidate->side));
        break;
    case CAUSE_FORBIDDEN:
    case CAUSE_LOW_YIELD:
    case CAUSE_COLLAPSE:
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
    case CAUSE_NO_INGREDIENT:
        describe_starved(study, group, candidate, &out);
        break;
    default:
        describe_blocked(study, candidate, &out);
    }
    return out;
}
