// What the advice may propose, and what it counts as a gain.
#include "base/array.h"
#include "factory/analysis/candidates.h"

// Parts and places.

bool study_may_build(const design_study *study, machine_id type) {
    const advice_terms *terms = &study->options.terms;
    bool listed = !terms->lists_parts;
    for (int i = 0; i < terms->part_count; i++) {
        listed |= terms->parts[i] == type;
    }
    return type != NO_ID && listed &&
           (!study->options.tier || study->data->machines[type].tier <= study->options.tier);
}

machine_id study_type_of_kind(const design_study *study, part_kind kind) {
    machine_id first = NO_ID;
    for (machine_id type = 0; type < study->data->machine_count; type++) {
        if (study->data->machines[type].kind != kind) {
            continue;
        }
        if (study_may_build(study, type)) {
            return type;
        }
        first = first == NO_ID ? type : first;
    }
    return first;
}

bool study_is_fixed(const design_study *study, int part) {
    const advice_terms *terms = &study->options.terms;
    const factory_part *standing = &study->draft.parts[part].part;
    for (int i = 0; i < terms->fixed_count; i++) {
        if (terms->fixed[i].x == standing->x && terms->fixed[i].y == standing->y) {
            return true;
        }
    }
    return false;
}

static bool is_within(floor_tile tile, int width, int height) {
    return MIN(tile.x, tile.y) >= 0 && tile.x < width && tile.y < height;
}

static bool is_on_floor(const design_study *study, floor_tile tile) {
    const plot_def *plot = study->options.plot;
    const plot_rules *rules = &study->draft.rules;
    const advice_terms *terms = &study->options.terms;
    return plot            ? is_within(tile, plot->width, plot->height)
           : rules->ground ? is_within(tile, rules->width, rules->height)
                           : !terms->width || is_within(tile, terms->width, terms->height);
}

bool study_has_ground(const design_study *study, floor_tile tile) {
    ground_kind ground = plot_ground_at(&study->draft.rules, tile.x, tile.y);
    return is_on_floor(study, tile) && (ground == GROUND_OPEN || ground == GROUND_PAD);
}

bool study_fits(const design_study *study, const factory_part *part) {
    const content *data = study->data;
    const plot_def *plot = study->options.plot;
    return is_on_floor(study, part_tile(part, 0)) &&
           is_on_floor(study, part_far_tile(data, part)) &&
           (plot ? part_fits_plot(data, plot, part, NULL)
                 : part_obeys_rules(data, &study->draft.rules, part, NULL));
}

// Limits.

void bill_add(part_bill *bill, const machine_def *type, int count) {
    bill->cost += (money)type->cost * count;
    bill->footprint += (int64_t)machine_area(type) * count;
    bill->power += (int64_t)MAX(0, part_power_draw(type)) * count;
}

static bool passes(int64_t limit, money now, money more) {
    return limit && more > 0 && now + more > limit;
}

const char *study_limit_passed(const design_study *study, part_bill bill) {
    const advice_terms *terms = &study->options.terms;
    const factory_analysis *now = study->result;
    return passes(terms->most_cost, now->cost, bill.cost)                  ? "cost"
           : passes(terms->most_footprint, now->footprint, bill.footprint) ? "footprint"
           : passes(terms->most_power, now->power, bill.power)             ? "power"
                                                                           : NULL;
}

int64_t study_power_lacking(const design_study *study, part_bill bill) {
    const factory_analysis *now = study->result;
    return now->power_supplied == NO_ID
               ? 0
               : MAX(0, MIN(bill.power, now->power + bill.power - now->power_supplied));
}

bool study_can_power(const design_study *study, part_bill bill) {
    int64_t lacking = study_power_lacking(study, bill);
    bool can = !lacking;
    for (machine_id id = 0; !can && id < study->data->machine_count; id++) {
        const machine_def *source = &study->data->machines[id];
        if (part_power_draw(source) < 0 && study_may_build(study, id)) {
            part_bill whole = bill;
            bill_add(&whole, source, (int)((lacking + source->power - 1) / source->power));
            can = !study_limit_passed(study, whole);
        }
    }
    return can;
}

// The goal. A target's level is the throughput that there would be if it alone counted.

bool study_is_target(const design_study *study, item_id item) {
    const advice_terms *terms = &study->options.terms;
    bool found = false;
    for (int i = 0; i < terms->target_count; i++) {
        found |= terms->targets[i].item == item;
    }
    return found;
}

void study_count_delivery(const design_study *study, const part_report *part, int sign,
                          fraction *rates) {
    part_kind kind = study->data->machines[part->type].kind;
    EACH(each, part->rates) {
        int share = kind == PART_CHEST                                          ? sign
                    : kind == PART_SUPPLY && study_is_target(study, each->item) ? -sign
                                                                                : 0;
        fraction counted = fraction_multiply(each->rate, fraction_of(share, 1));
        rates[each->item] = fraction_add(rates[each->item], counted);
    }
}

static fraction total_target(const design_study *study) {
    int64_t total = 0;
    for (int i = 0; i < study->options.terms.target_count; i++) {
        total += study->options.terms.targets[i].count;
    }
    return fraction_of(total, 1);
}

static fraction level_of(const design_study *study, int target, fraction rate) {
    fraction wanted = fraction_of(study->options.terms.targets[target].count, 1);
    return fraction_multiply(rate, fraction_divide(total_target(study), wanted));
}

void study_set_levels(design_study *study) {
    if (!study_has_goal(study)) {
        return;
    }
    fraction *rates = NEW_ARRAY(fraction, study->data->item_count);
    for (item_id item = 0; item < study->data->item_count; item++) {
        rates[item] = FRACTION_ZERO;
    }
    EACH(part, study->result->parts) {
        study_count_delivery(study, part, 1, rates);
    }
    for (int i = 0; i < study->options.terms.target_count; i++) {
        study->levels[i] = level_of(study, i, rates[study->options.terms.targets[i].item]);
    }
    free(rates);
}

static fraction lesser(fraction a, fraction b) {
    return fraction_compare(a, b) < 0 ? a : b;
}

static fraction level_after(const design_study *study, int target, const item_rate *changes) {
    const item_rate *change =
        FIND(each, changes, each->item == study->options.terms.targets[target].item);
    fraction level =
        change ? fraction_add(study->levels[target], level_of(study, target, change->rate))
               : study->levels[target];
    return level.numerator < 0 ? FRACTION_ZERO : level;
}

enum { ALL_TARGETS = (1 << ANALYSIS_MAX_TARGETS) - 1 };

// The lowest level of some targets, each of which is a bit. There must be one.
static fraction lowest_level(const design_study *study, unsigned targets,
                             const item_rate *changes) {
    fraction lowest = {0};
    for (int i = 0; i < study->options.terms.target_count; i++) {
        if (targets >> i & 1) {
            fraction level = level_after(study, i, changes);
            lowest = lowest.denominator ? lesser(lowest, level) : level;
        }
    }
    return lowest;
}

static fraction rise_in(const design_study *study, unsigned targets, const item_rate *changes) {
    return fraction_subtract(lowest_level(study, targets, changes),
                             lowest_level(study, targets, NULL));
}

bool study_is_held_back_by(const design_study *study, int target) {
    return !fraction_compare(level_after(study, target, NULL),
                             lowest_level(study, ALL_TARGETS, NULL));
}

bool study_meets_targets(const design_study *study) {
    return fraction_compare(lowest_level(study, ALL_TARGETS, NULL), total_target(study)) >= 0;
}

static unsigned targets_made_in(const design_study *study, const cluster *group) {
    unsigned made = 0;
    for (int member = 0; member < group->count; member++) {
        recipe_id id = study->result->parts[group->members[member]].recipe;
        for (int n = 0; id != NO_ID && n < study->data->recipes[id].output_count; n++) {
            for (int i = 0; i < study->options.terms.target_count; i++) {
                bool makes = study->data->recipes[id].outputs[n].item ==
                             study->options.terms.targets[i].item;
                made |= (unsigned)makes << i;
            }
        }
    }
    return made;
}

bool study_wants_more_from(const design_study *study, const cluster *group) {
    unsigned made = study_has_goal(study) ? targets_made_in(study, group) : 0;
    if (!made) {
        return !study_has_goal(study);
    }
    fraction level = lowest_level(study, made, NULL);
    return fraction_compare(level, total_target(study)) < 0 ||
           !fraction_compare(level, lowest_level(study, ALL_TARGETS, NULL));
}

money rate_to_worth(fraction rate) {
    enum { SCALE = 720720 }; // which every number up to 16 divides
    return fraction_scaled(rate, SCALE);
}

static change_merit merit_for_goal(const design_study *study, const item_rate *changes) {
    change_merit merit = {rise_in(study, ALL_TARGETS, changes), FRACTION_ZERO};
    for (int i = 0; i < study->options.terms.target_count; i++) {
        fraction before = level_after(study, i, NULL), after = level_after(study, i, changes);
        if (!study_is_held_back_by(study, i)) {
            before = lesser(before, total_target(study));
            after = lesser(after, total_target(study));
        }
        merit.weight = fraction_add(merit.weight, fraction_subtract(after, before));
    }
    // Any rise in the score is worth more than all that falls short of one.
    merit.worth = merit.gain.numerator ? rate_to_worth(merit.gain) * CONTENT_MAX_QUANTITY
                                       : rate_to_worth(merit.weight);
    return merit;
}

// A fix may trade one item for another, such as spare ore for plates, and then counts if the whole
// is worth more.
change_merit study_merit(const design_study *study, const item_rate *changes) {
    if (study_has_goal(study)) {
        return merit_for_goal(study, changes);
    }
    change_merit merit = {FRACTION_ZERO, FRACTION_ZERO};
    EACH(change, changes) {
        const item_def *item = &study->data->items[change->item];
        merit.worth = money_add(
            merit.worth, money_multiply(rate_to_worth(change->rate), MAX(1, item->mean_price)));
        if (change->rate.numerator > 0) {
            merit.weight = fraction_add(merit.weight, change->rate);
            // A trial may drain off half-made goods, but no player can, so they are never promised.
            merit.gain = item->half_made ? merit.gain : fraction_add(merit.gain, change->rate);
        }
    }
    return merit;
}

bool study_is_progress(const design_study *study, const cluster *group, const item_rate *changes) {
    unsigned made = study_has_goal(study) ? targets_made_in(study, group) : 0;
    return study_merit(study, changes).worth > 0 &&
           (!made || rise_in(study, made, changes).numerator > 0);
}
