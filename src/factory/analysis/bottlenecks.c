// Proving which suspects are bottlenecks, by running the works again with each one put right.
#include "base/text.h"
#include "factory/analysis/suspects.h"

enum { BUILDING_SHIFTS = 5 }; // setting up a trial costs about as much as running these

typedef struct {
    design_study *study;
    const works *group;
    const works_outcome *as_built;
    suspect *suspects;
    int64_t work_left;
} inquiry;

static int64_t count_of(const item_tally *counts, item_id item) {
    for (int i = 0; i < LENGTH(counts); i++) {
        if (counts[i].item == item) {
            return counts[i].count;
        }
    }
    return 0;
}

// What a fix changes, by item; or NULL if it is no better. It may trade one item for another, such
// as spare ore for plates, and then counts if the whole is worth more.
static item_rate *compare(design_study *study, const works_outcome *before,
                          const works_outcome *after) {
    item_rate *changes = NULL;
    money worth = 0;
    for (item_id item = 0; item < study->data->item_count; item++) {
        int64_t rise = count_of(after->delivered, item) * before->cycle -
                       count_of(before->delivered, item) * after->cycle;
        if (rise) {
            worth += (money)rise * MAX(1, study->data->items[item].mean_price);
            fraction rate = fraction_of(rise * SHIFTS_PER_MINUTE, before->cycle * after->cycle);
            arrput(changes, ((item_rate){item, rate}));
        }
    }
    if (worth > 0) {
        arrput(study->result->rate_lists, changes);
    } else {
        arrfree(changes);
    }
    return changes;
}

// Whether another trial can be afforded, keeping back `reserve`.
static bool may_try(inquiry *search, int64_t reserve) {
    bool may = search->work_left > reserve && !study_cancelled(search->study);
    search->study->result->searched &= may;
    return may;
}

// A fixed works may take longer to settle than it did as built, but not without end.
static int64_t trial_limit(const inquiry *search) {
    int64_t usual = 2 * search->as_built->shifts + 300;
    int64_t affordable = search->work_left / 4 / search->group->count;
    return MIN(ANALYSIS_MAX_SHIFTS, CLAMP_TO(affordable, usual, 10 * usual));
}

static item_rate *try_fixes(inquiry *search, const int *chosen, int count) {
    design_study *study = search->study;
    floor_draft draft = works_draft(study, search->group);
    design_caps caps = search->group->caps;
    for (int i = 0; i < count; i++) {
        fix_apply(study, &search->suspects[chosen[i]], &draft, &caps);
    }
    test_bench *bench = bench_of_draft(study->trial_engine, &draft, &caps);
    works_outcome outcome = settle_find_cycle(study, bench, trial_limit(search));
    if (outcome.settled) {
        settle_prove(study, bench, &outcome, NULL, NULL);
    }
    item_rate *changes = outcome.settled ? compare(study, search->as_built, &outcome) : NULL;
    study->result->searched &= outcome.settled;
    search->work_left -= (outcome.shifts + BUILDING_SHIFTS) * search->group->count;
    arrfree(outcome.delivered);
    bench_free(bench);
    return changes;
}

static bottleneck *report(inquiry *search, int index, item_rate *changes) {
    bottleneck entry = fix_describe(search->study, search->group, &search->suspects[index]);
    entry.changes = changes;
    for (int i = 0; i < LENGTH(changes); i++) {
        if (changes[i].rate.numerator > 0) {
            entry.item = entry.gain.numerator ? NO_ID : changes[i].item;
            entry.gain = fraction_add(entry.gain, changes[i].rate);
        }
    }
    arrput(search->study->result->bottlenecks, entry);
    return &arrlast(search->study->result->bottlenecks);
}

static void report_tie(inquiry *search, const int *tied, item_rate *changes) {
    const factory_analysis *result = search->study->result;
    int count = LENGTH(tied);
    for (int i = 0; i < count; i++) {
        bottleneck *entry = report(search, tied[i], changes);
        for (int other = 0; other < count && entry->tie_count < ANALYSIS_MAX_TIES; other++) {
            if (other != i) {
                entry->ties[entry->tie_count++] =
                    result->parts[search->suspects[tied[other]].part].at;
            }
        }
        if (count == 2 && tile_key(entry->ties[0]) == tile_key(entry->at)) {
            text_append(entry->fix, sizeof entry->fix, " It has a second fault: both must go.");
        } else if (count == 2) {
            text_append(entry->fix, sizeof entry->fix,
                        " It ties with the limit at %d,%d: both must go.", entry->ties[0].x,
                        entry->ties[0].y);
        } else if (count > 2) {
            text_append(entry->fix, sizeof entry->fix,
                        " It ties with the limit at %d,%d and %d more: all must go.",
                        entry->ties[0].x, entry->ties[0].y, count - 2);
        }
    }
}

// Drops suspects from a set that gains, by halves and then by ever smaller pieces, while it still
// does.
static item_rate *whittle(inquiry *search, int **set, item_rate *changes) {
    int *rest = NULL;
    for (int piece = (LENGTH(*set) + 1) / 2;; piece = (piece + 1) / 2) {
        for (int end = LENGTH(*set); end > 0 && LENGTH(*set) > 1 && may_try(search, 0);
             end -= piece) {
            arrsetlen(rest, 0U);
            for (int i = 0; i < LENGTH(*set); i++) {
                if (i < end - piece || i >= end) {
                    arrput(rest, (*set)[i]);
                }
            }
            item_rate *without = LENGTH(rest) ? try_fixes(search, rest, LENGTH(rest)) : NULL;
            if (without) {
                int *swap = *set;
                *set = rest;
                rest = swap;
                changes = without;
            }
        }
        if (piece <= 1) {
            break;
        }
    }
    arrfree(rest);
    return changes;
}

// Limits that gain nothing alone may gain together. Those reported are marked in `dealt_with`.
static void find_ties(inquiry *search, bool *dealt_with) {
    for (bool gains = true; gains;) {
        int *set = NULL;
        for (int i = 0; i < LENGTH(search->suspects); i++) {
            suspect_cause cause = search->suspects[i].cause;
            bool rearranges = cause == CAUSE_SHARES || cause == CAUSE_SIDE_LOAD;
            if (!dealt_with[i] && !rearranges && cause != CAUSE_NOT_SET_UP) {
                arrput(set, i);
            }
        }
        item_rate *changes = NULL;
        if (LENGTH(set) > 1 && may_try(search, 0)) {
            changes = try_fixes(search, set, LENGTH(set));
        }
        gains = changes != NULL;
        if (gains) {
            changes = whittle(search, &set, changes);
            report_tie(search, set, changes);
        }
        for (int i = 0; gains && i < LENGTH(set); i++) {
            dealt_with[set[i]] = true;
        }
        arrfree(set);
    }
}

static void report_standstill(inquiry *search) {
    suspect jam = suspect_standstill(search->study, search->group);
    if (jam.part != NO_ID) {
        arrput(jam.parts, jam.part);
        arrput(search->suspects, jam);
        report(search, LENGTH(search->suspects) - 1, NULL);
    }
}

int64_t bottlenecks_find(design_study *study, const works *group, const works_outcome *as_built,
                         int64_t work) {
    inquiry search = {study, group, as_built, suspects_find(study, group), work};
    int count = LENGTH(search.suspects), known = LENGTH(study->result->bottlenecks);
    bool *dealt_with = NEW_ARRAY(bool, count), gained = false;
    for (int i = 0; i < count; i++) {
        const suspect *candidate = &search.suspects[i];
        // While nothing has gained, half the work is kept for the search for ties.
        int64_t reserve = candidate->likeness && !gained ? work / 2 : 0;
        if (candidate->cause == CAUSE_NOT_SET_UP || !may_try(&search, reserve)) {
            continue;
        }
        item_rate *changes = try_fixes(&search, &i, 1);
        if (changes) {
            report(&search, i, changes);
            dealt_with[i] = gained = true;
        }
    }
    find_ties(&search, dealt_with);
    for (int i = 0; i < count; i++) {
        if (!dealt_with[i] && suspect_is_fault(&search.suspects[i])) {
            report(&search, i, NULL);
        }
    }
    if (!as_built->delivered && LENGTH(study->result->bottlenecks) == known) {
        report_standstill(&search);
    }
    free(dealt_with);
    suspects_free(search.suspects);
    return work - search.work_left;
}

static int compare_bottlenecks(const void *left, const void *right) {
    const bottleneck *a = left, *b = right;
    int by_gain = fraction_compare(b->gain, a->gain);
    if (by_gain || a->tie_count != b->tie_count) {
        return by_gain ? by_gain : a->tie_count - b->tie_count;
    }
    uint32_t a_key = tile_key(a->at), b_key = tile_key(b->at);
    return a_key != b_key ? (a_key > b_key) - (a_key < b_key) : strcmp(a->fix, b->fix);
}

void bottlenecks_sort(factory_analysis *result) {
    if (result->bottlenecks) {
        qsort(result->bottlenecks, arrlenu(result->bottlenecks), sizeof(bottleneck),
              compare_bottlenecks);
    }
}

const char *bottleneck_kind_name(bottleneck_kind kind) {
    static const char *const names[] = {"input_starved",      "output_blocked",
                                        "throughput_limited", "transport_bottleneck",
                                        "power_insufficient", "ratio_imbalance"};
    return names[kind];
}
