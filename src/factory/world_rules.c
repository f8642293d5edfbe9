#include "factory/world_rules.h"

#include "base/text.h"

static bool check_tile(const content *data, const plot_rules *rules, const machine_def *type,
                       floor_tile tile, reason *why) {
    ground_kind ground = plot_ground_at(rules, tile.x, tile.y);
    if (ground == GROUND_ROCK) {
        return REFUSE(why, "Rock is in the way at %d,%d.", tile.x, tile.y);
    }
    const rule_def *rule = plot_rule_of_kind(data, rules, ground_rule_kind(ground));
    bool bridges = ground == GROUND_GAP && (type->kind == PART_TRACK || type->kind == PART_TRAIN);
    if (rule && !bridges) {
        const char *place = ground == GROUND_VACUUM ? "outside the domes"
                            : ground == GROUND_GAP  ? "over the gap"
                                                    : "on the hedge";
        return REFUSE(why, "%s can't stand %s, at %d,%d. %s", type->title, place, tile.x, tile.y,
                      rule->about);
    }
    if (part_is_terminal(type) && rules->count && ground != GROUND_PAD) {
        return REFUSE(why,
                      "Supplies and chests stand only on the landing pad here, and %d,%d is "
                      "off it.",
                      tile.x, tile.y);
    }
    return true;
}

static bool check_facing(const content *data, const plot_rules *rules, const factory_part *part,
                         reason *why) {
    const rule_def *rule = plot_rule_of_kind(data, rules, RULE_SIDEWAYS);
    const machine_def *type = &data->machines[part->type];
    if (!rule) {
        return true;
    }
    // Trains would carry anything any way, but islands can't do without them.
    if (part_kind_is_rail(type->kind) && !plot_rule_of_kind(data, rules, RULE_ISLANDS)) {
        return REFUSE(why, "No railway runs here. %s", rule->about);
    }
    bool level = part->dir == DIR_EAST || part->dir == DIR_WEST;
    return !part_kind_carries(type->kind) || level != part_kinds[type->kind].tunnel ||
           REFUSE(why, "%s can't face %s here. %s", type->title, part_dir_name(part->dir),
                  rule->about);
}

static bool check_work(const content *data, const plot_rules *rules, const factory_part *part,
                       reason *why) {
    const machine_def *type = &data->machines[part->type];
    rule_id needed = part->recipe == NO_ID ? NO_ID : data->recipes[part->recipe].rule;
    if (needed != NO_ID && !plot_has_rule(rules, needed)) {
        return REFUSE(why, "The recipe %s runs only where the rule is %s.",
                      data->recipes[part->recipe].name, data->rules[needed].title);
    }
    if (type->kind == PART_SUPPLY && part->item != NO_ID && data->items[part->item].half_made) {
        return REFUSE(why, "%s is half made, so no warehouse keeps it. Make it on this floor.",
                      data->items[part->item].title);
    }
    const rule_def *heat = plot_rule_of_kind(data, rules, RULE_HEAT);
    if (heat && type->kind == PART_SOLAR) {
        return REFUSE(why, "%s gets no sun here. %s", type->title, heat->about);
    }
    const rule_def *foam = plot_rule_of_kind(data, rules, RULE_FOAM);
    return !foam || type->kind != PART_STATION || part->item != foam->item ||
           REFUSE(why, "%s can't go by train. %s", data->items[foam->item].title, foam->about);
}

bool part_obeys_rules(const content *data, const plot_rules *rules, const factory_part *part,
                      reason *why) {
    const machine_def *type = &data->machines[part->type];
    for (int i = 0; rules->ground && i < machine_area(type); i++) {
        if (!check_tile(data, rules, type, part_covered_tile(type, part, i), why)) {
            return false;
        }
    }
    return check_facing(data, rules, part, why) && check_work(data, rules, part, why);
}

bool part_fits_plot(const content *data, const plot_def *plot, const factory_part *part,
                    reason *why) {
    factory_part fitted = *part;
    return part_within_plot(data, plot, part, why) && part_fit_miner(data, plot, &fitted, why) &&
           part_obeys_rules(data, &plot->rules, &fitted, why);
}

const rule_def *rule_for_machine(const content *data, const plot_rules *rules, rule_kind kind,
                                 machine_id type) {
    const rule_def *rule = plot_rule_of_kind(data, rules, kind);
    return rule && rule->machine == data->machines[type].runs ? rule : NULL;
}

int rule_bed_yield(const rule_def *rule, int beds) {
    return MIN(FULL_YIELD, rule->least_yield + beds * rule->bed_yield);
}

int rule_heat(const rule_def *rule, int presses_near, int coolers) {
    return MAX(0, rule->own_heat + presses_near * rule->heat - coolers * rule->cooling);
}

int rule_heat_yield(const rule_def *rule, int heat) {
    return MAX(rule->least_yield, FULL_YIELD - heat);
}

int64_t rule_date(const rule_def *rule, int64_t tick) {
    return tick / TICKS_PER_SECOND % rule->season_cycle_seconds;
}

bool rule_in_season(const rule_def *rule, int64_t tick) {
    return rule_date(rule, tick) < rule->season_seconds;
}

int effect_tiles_left(const content *data, const plot_rules *rules, const part_effect *effect) {
    const rule_def *foam = plot_rule_of_kind(data, rules, RULE_FOAM);
    return foam && effect->foam_tile ? MAX(0, foam->tiles - effect->foam_tile) : NO_ID;
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

#define SAY(words, ...) text_append((words).text, sizeof(words).text, __VA_ARGS__)

reason effect_describe(const content *data, const plot_rules *rules, machine_id type,
                       const part_effect *effect) {
    reason words = {""};
    part_kind kind = data->machines[type].kind;
    if (effect->wants_beds) {
        SAY(words, " Touches %d bed%s.", effect->beds, plural(effect->beds));
    }
    if (effect->runs_hot) {
        SAY(words, " Heat %d, with %d other%s near and %d cooler%s.", effect->heat,
            effect->presses_near, plural(effect->presses_near), effect->coolers,
            plural(effect->coolers));
    }
    if (effect->wants_beds || effect->runs_hot) {
        SAY(words, " Yields %d%%.", effect_yield(effect));
    }
    if (effect->seasonal) {
        const rule_def *rule = plot_rule_of_kind(data, rules, RULE_SEASONS);
        SAY(words, " Works for %d seconds in every %d.", rule->season_seconds,
            rule->season_cycle_seconds);
    }
    if (kind == PART_BED || kind == PART_COOLER) {
        SAY(words, " Serves %d machine%s.", effect->serves, plural(effect->serves));
    } else if (kind == PART_GATE && !effect->serves) {
        SAY(words, " It stays shut until a buffer stands beside it.");
    }
    int left = effect_tiles_left(data, rules, effect);
    if (left != NO_ID) {
        const char *foam = data->items[plot_rule_of_kind(data, rules, RULE_FOAM)->item].title;
        if (effect->collapses) {
            SAY(words, " %s collapses here.", foam);
        } else {
            SAY(words, " %s lasts %d more tile%s.", foam, left, plural(left));
        }
    }
    memmove(words.text, words.text + 1, strlen(words.text));
    return words;
}
