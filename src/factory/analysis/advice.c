// From the limits that were found to the list that the player reads.
#include "base/array.h"
#include "base/text.h"
#include "factory/analysis/candidates.h"

enum { KINDS_NAMED = 3, MEMBERS_READ = 24 }; // of a tie

#define FIX(entry, ...) text_append((entry)->fix, sizeof(entry)->fix, __VA_ARGS__)

static void limit_free(found_limit *limit) {
    candidates_free(limit->members);
    arrfree(limit->edits);
}

static bool is_jam(const found_limit *limit) {
    return FIND(member, limit->members, candidate_is_jam(member));
}

static bool is_fault(const found_limit *limit) {
    return FIND(member, limit->members, candidate_is_fault(member));
}

// Why a puzzle rules out the fix, or "".
static formatted bar_on(const design_study *study, const found_limit *limit) {
    formatted why = {""};
    part_bill bill = {0};
    for (int i = 0; study_has_goal(study) && !limit->edits && i < LENGTH(limit->members); i++) {
        fix_wording words = fix_describe(study, &limit->members[i]);
        bill.cost += words.bill.cost;
        bill.footprint += words.bill.footprint;
        bill.power += words.bill.power;
        if (words.bar) {
            text_copy(why.text, sizeof why.text, words.bar);
            return why;
        }
    }
    const char *passed = study_limit_passed(study, bill);
    if (passed) {
        text_format(why.text, sizeof why.text, "the fix would pass the limit on %s", passed);
    } else if (!study_can_power(study, bill)) {
        text_copy(why.text, sizeof why.text, "there is no power for more");
    }
    return why;
}

// Ties between clusters.

// Of those that the puzzle allows, the one that adds most of the item; or NULL.
static found_limit *best_for(const design_study *study, item_id item) {
    found_limit *best = NULL;
    fraction most = FRACTION_ZERO;
    EACH(limit, study->limits) {
        const item_rate *change = FIND(each, limit->changes, each->item == item);
        if (change && fraction_compare(change->rate, most) > 0 && !is_jam(limit) &&
            !*bar_on(study, limit).text) {
            best = limit;
            most = change->rate;
        }
    }
    return best;
}

static void take_into(found_limit *tie, found_limit *limit) {
    EACH(member, limit->members) {
        arrput(tie->members, *member);
    }
    EACH(change, limit->changes) {
        item_rate *known = FIND(each, tie->changes, each->item == change->item);
        if (known) {
            known->rate = fraction_add(known->rate, change->rate);
        } else {
            arrput(tie->changes, *change);
        }
    }
    tie->estimated |= limit->estimated;
    arrfree(limit->members);
}

// When separate lines hold two targets at one level, the score rises only if both do.
static void tie_targets(design_study *study) {
    const advice_terms *terms = &study->options.terms;
    found_limit *chosen[ANALYSIS_MAX_TARGETS], tie = {0};
    int count = 0;
    if (!study_has_goal(study) || !study_meets_targets(study)) {
        return;
    }
    for (int i = 0; i < terms->target_count; i++) {
        if (study_is_held_back_by(study, i)) {
            chosen[count] = best_for(study, terms->targets[i].item);
            if (!chosen[count] || study_merit(study, chosen[count]->changes).gain.numerator > 0) {
                return;
            }
            count++;
        }
    }
    for (int i = 0; i < count; i++) {
        if (chosen[i]->members) {
            take_into(&tie, chosen[i]);
        }
    }
    arrput(study->result->rate_lists, tie.changes);
    arrput(study->limits, tie);
}

// Words.

static void add_sentence(bottleneck *entry, const char *text) {
    if (*text) {
        FIX(entry, "%s%s", *entry->fix ? " " : "", text);
    }
}

static void add_remedy(const design_study *study, const fix_wording *words, bottleneck *entry) {
    add_sentence(entry, words->cause);
    add_sentence(entry, words->remedy);
    if (words->priced) {
        FIX(entry, ", for %s.", format_money(words->bill.cost).text);
    }
    int64_t lacking = study_power_lacking(study, words->bill);
    if (lacking) {
        FIX(entry, " It needs %" PRId64 " more power than there is, so add that first.", lacking);
    }
}

static void word_single(const design_study *study, const found_limit *limit,
                        const fix_wording *words, bottleneck *entry) {
    if (!limit->edits) {
        add_remedy(study, words, entry);
        return;
    }
    add_sentence(entry, words->cause);
    add_sentence(entry, *limit->plan_words ? limit->plan_words : words->remedy);
    FIX(entry, "%s", !*limit->plan_words && words->priced ? "." : "");
    int panels = 0;
    const machine_def *panel = NULL;
    EACH(edit, limit->edits) {
        const machine_def *type = &study->data->machines[edit->part.type];
        panel = type->kind == PART_SOLAR ? type : panel;
        panels += type->kind == PART_SOLAR;
    }
    if (panel && limit->members->cause != CAUSE_NO_POWER) {
        FIX(entry, " Power it with %s.", title_counted(panel->title, panels).text);
    }
}

// What is wrong with each member, with those that are alike counted. `ties` says where they are.
static void name_members(const design_study *study, const found_limit *limit, bottleneck *entry) {
    fix_wording kinds[KINDS_NAMED];
    int counts[KINDS_NAMED] = {0}, named = 0, left = LENGTH(limit->members);
    for (int i = 0; i < MIN(LENGTH(limit->members), MEMBERS_READ); i++) {
        fix_wording words = fix_describe(study, &limit->members[i]);
        int kind = 0;
        while (kind < named && !text_equal(kinds[kind].title, words.title)) {
            kind++;
        }
        if (kind < KINDS_NAMED) {
            kinds[kind] = words;
            counts[kind]++;
            named = MAX(named, kind + 1);
            left--;
        }
    }
    for (int i = 0; i < named; i++) {
        const char *title = kinds[i].title; // it may be too long for title_in_sentence to hold
        FIX(entry, "%s%c%s", i ? "; " : " ", *title_in_sentence(title).text, title + 1);
        if (counts[i] > 1) {
            FIX(entry, " (×%d)", counts[i]);
        }
    }
    FIX(entry, left ? "; and %d more." : ".", left);
}

static void word_tie(const design_study *study, const found_limit *limit, const fix_wording *first,
                     bottleneck *entry) {
    int count = LENGTH(limit->members);
    text_append(entry->title, sizeof entry->title, ", and %d more", count - 1);
    if (limit->edits) {
        add_sentence(entry, first->cause);
    } else if (candidate_is_fault(limit->members)) {
        add_remedy(study, first, entry);
    }
    add_sentence(entry, is_fault(limit) ? "Mend these together:" : "Raise these together:");
    name_members(study, limit, entry);
    if (limit->edits) {
        add_sentence(entry, limit->plan_words);
    }
}

// A second machine was tried as twice the speed, which is more than can be promised.
static void add_doubt(const design_study *study, const found_limit *limit, bottleneck *entry) {
    EACH(member, limit->members) {
        if (limit->found_no_way && member->cause == CAUSE_FULL_MACHINE) {
            fix_wording words = fix_describe(study, member);
            if (words.upgrade == NO_ID && !words.bar && !study_power_lacking(study, words.bill)) {
                FIX(entry, " No way to belt %s in was found, so other parts may have to move.",
                    LENGTH(limit->members) > 1 ? "another" : "it");
                return;
            }
        }
    }
}

// The list.

static void add_tie(const design_study *study, int part, bottleneck *entry) {
    floor_tile at = study->result->parts[part].at;
    if (tile_key(at) != tile_key(entry->at) &&
        !FIND(tie, entry->ties, tile_key(*tie) == tile_key(at))) {
        arrput(entry->ties, at);
    }
}

static void list_places(const design_study *study, const found_limit *limit, bottleneck *entry) {
    EACH(member, limit->members) {
        add_tie(study, member->part, entry);
        EACH(part, member->parts) {
            arrput(entry->parts, *part);
            if (candidate_is_jam(member)) {
                add_tie(study, *part, entry);
            }
        }
        for (int i = 0; member->cause != CAUSE_DEAD_END && i < LENGTH(member->stalled); i++) {
            add_tie(study, member->stalled[i], entry);
        }
    }
}

static void list_changes(const design_study *study, const item_rate *changes, bottleneck *entry) {
    int risen = 0;
    EACH(change, changes) {
        if (!study->data->items[change->item].half_made) {
            arrput(entry->changes, *change);
            if (change->rate.numerator > 0) {
                entry->item = risen++ ? NO_ID : change->item;
            }
        }
    }
    if (entry->changes) {
        arrput(study->result->rate_lists, entry->changes);
    }
}

static bottleneck entry_for(const design_study *study, found_limit *limit) {
    const fix_candidate *first = limit->members;
    fix_wording words = fix_describe(study, first);
    bool is_tie = LENGTH(limit->members) > 1;
    // What a puzzle forbids gains nothing, though a fault is still to be told of.
    const item_rate *changes = *bar_on(study, limit).text ? NULL : limit->changes;
    change_merit merit = study_merit(study, changes);
    bottleneck entry = {.at = study->result->parts[first->part].at,
                        .kind = words.kind,
                        .is_jam = is_jam(limit),
                        .gain = merit.gain,
                        .estimated = limit->estimated,
                        .weight = merit.weight,
                        .item = NO_ID,
                        .upgrade = is_tie || *limit->plan_words ? NO_ID : words.upgrade,
                        .price = limit->price};
    text_copy(entry.title, sizeof entry.title, words.title);
    list_places(study, limit, &entry);
    list_changes(study, changes, &entry);
    if (is_tie) {
        word_tie(study, limit, &words, &entry);
    } else {
        word_single(study, limit, &words, &entry);
    }
    add_doubt(study, limit, &entry);
    // No trial can lay a railway, and all that lies beyond the missing one waits for it.
    if (first->cause == CAUSE_NO_TRAIN &&
        !study->outcomes[study->findings[first->part].cluster].delivered) {
        entry.weight = fraction_of(CONTENT_MAX_QUANTITY, 1);
    }
    entry.edits = limit->edits;
    limit->edits = NULL;
    return entry;
}

// Positive if `b` comes first. In a puzzle the score decides, and elsewhere all that is freed.
static int compare_entries(const bottleneck *a, const bottleneck *b, bool by_score) {
    uint32_t a_key = tile_key(a->at), b_key = tile_key(b->at);
    return b->is_jam - a->is_jam ?: (by_score ? fraction_compare(b->gain, a->gain) : 0)
               ?: fraction_compare(b->weight, a->weight)
               ?: !a->edits - !b->edits
               ?: LENGTH(a->ties) - LENGTH(b->ties)
               ?: (a->price > b->price) - (a->price < b->price)
               ?: (a_key > b_key) - (a_key < b_key) ?: strcmp(a->fix, b->fix);
}

static int compare_by_weight(const void *a, const void *b) {
    return compare_entries(a, b, false);
}

static int compare_by_score(const void *a, const void *b) {
    return compare_entries(a, b, true);
}

static bool same_edits(const floor_edit *a, const floor_edit *b) {
    bool same = a && LENGTH(a) == LENGTH(b);
    for (int i = 0; same && i < LENGTH(a); i++) {
        same = a[i].kind == b[i].kind && part_equal(&a[i].part, &b[i].part);
    }
    return same;
}

static void note_impasse(const design_study *study, const found_limit *limit, const char *why) {
    floor_tile at = study->result->parts[limit->members->part].at;
    text_format(study->result->impasse, sizeof study->result->impasse, "%s, at %d,%d, but %s.",
                fix_describe(study, limit->members).title, at.x, at.y, why);
}

static void note_shortfall(const design_study *study) {
    const advice_terms *terms = &study->options.terms;
    factory_analysis *result = study->result;
    for (int i = 0; i < terms->target_count; i++) {
        item_id id = terms->targets[i].item;
        formatted name = title_in_sentence(study->data->items[id].title);
        if (!FIND(item, result->items, item->item == id && item->can_make.numerator)) {
            text_format(result->impasse, sizeof result->impasse, "Nothing makes %s yet.",
                        name.text);
            return;
        }
        if (!*result->impasse && study_is_held_back_by(study, i)) {
            text_format(result->impasse, sizeof result->impasse,
                        "Too little %s reaches a chest, and no small change was found that helps.",
                        name.text);
        }
    }
}

static void write_list(design_study *study) {
    factory_analysis *result = study->result;
    bool is_solved = study_has_goal(study) && study_meets_targets(study);
    EACH(limit, study->limits) {
        formatted bar = bar_on(study, limit);
        bool is_idle = is_solved && study_merit(study, limit->changes).gain.numerator <= 0;
        if (*bar.text && !is_fault(limit) && !*result->impasse) {
            note_impasse(study, limit, bar.text);
        }
        // A gap in a belt is a dead end on one side and a shortage on the other.
        if (!study_cancelled(study) && (is_fault(limit) || (!*bar.text && !is_idle)) &&
            !(limit->edits &&
              FIND(other, result->bottlenecks, same_edits(other->edits, limit->edits)))) {
            arrput(result->bottlenecks, entry_for(study, limit));
        }
        limit_free(limit);
    }
    arrfree(study->limits);
    if (!is_solved) {
        note_shortfall(study);
    }
    if (result->bottlenecks) {
        qsort(result->bottlenecks, arrlenu(result->bottlenecks), sizeof(bottleneck),
              study_has_goal(study) ? compare_by_score : compare_by_weight);
    }
}

// What leads a tie: a jam, and then machines, whose second ones are belted in before belts are
// upgraded.
static int place_in_tie(const fix_candidate *member) {
    return candidate_is_jam(member) ? 0 : member->cause == CAUSE_FULL_BELT ? 2 : 1;
}

static int compare_members(const void *left, const void *right) {
    const fix_candidate *a = left, *b = right;
    return place_in_tie(a) - place_in_tie(b) ?: a->part - b->part ?: (int)a->cause - (int)b->cause;
}

typedef struct {
    found_limit limit;
    money worth;
    int index;
} ranked_limit;

static int compare_limits(const void *left, const void *right) {
    const ranked_limit *a = left, *b = right;
    return is_jam(&b->limit) - is_jam(&a->limit) ?: (b->worth > a->worth) - (b->worth < a->worth)
                                                        ?: a->index - b->index;
}

// The work for plans goes first to the limits that the player will see first.
static void order_limits(design_study *study) {
    ranked_limit *ranked = NULL;
    EACH(limit, study->limits) {
        if (limit->members) {
            qsort(limit->members, arrlenu(limit->members), sizeof *limit->members, compare_members);
            change_merit merit = study_merit(study, limit->changes);
            money worth = study_has_goal(study) ? merit.worth : rate_to_worth(merit.weight);
            ranked_limit row = {*limit, worth, LENGTH(ranked)};
            arrput(ranked, row);
        }
    }
    if (ranked) {
        qsort(ranked, arrlenu(ranked), sizeof *ranked, compare_limits);
    }
    arrsetlen(study->limits, 0U);
    EACH(row, ranked) {
        arrput(study->limits, row->limit);
    }
    arrfree(ranked);
}

void advice_give(design_study *study) {
    SCHEDULE(study, tie_targets, order_limits, proofs_find, write_list);
}

// For whoever shows it.

const char *bottleneck_kind_name(bottleneck_kind kind) {
    static const char *const names[] = {
        "input_starved",      "output_blocked",  "throughput_limited", "transport_bottleneck",
        "power_insufficient", "ratio_imbalance", "world_rule"};
    return names[kind];
}

bottleneck_text bottleneck_priced_fix(const bottleneck *limit) {
    bottleneck_text out;
    text_copy(out.text, sizeof out.text, limit->fix);
    if (limit->edits && limit->price) {
        text_append(out.text, sizeof out.text, " It %s %s.", limit->price > 0 ? "costs" : "saves",
                    format_money(limit->price > 0 ? limit->price : -limit->price).text);
    } else if (limit->edits) {
        text_append(out.text, sizeof out.text, " It costs nothing.");
    }
    return out;
}

const char *analysis_all_clear(const factory_analysis *analysis) {
    return !analysis->searched  ? "The search for bottlenecks was cut short."
           : *analysis->impasse ? analysis->impasse
                                : "No bottleneck was found.";
}
