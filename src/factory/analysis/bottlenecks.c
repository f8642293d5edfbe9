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

typedef struct {
    fraction gain; // 0 if it is no better
    item_id item;
} verdict;

static int64_t count_of(const item_tally *counts, item_id item) {
    for (int i = 0; i < LENGTH(counts); i++) {
        if (counts[i].item == item) {
            return counts[i].count;
        }
    }
    return 0;
}

// A fix may trade one item for another, such as spare ore for plates. It counts if the whole is
// worth more, and its gain is then that of the items that rise.
static verdict compare(const content *data, const works_outcome *before,
                       const works_outcome *after) {
    verdict found = {FRACTION_ZERO, NO_ID};
    int64_t risen = 0, most = 0;
    money worth = 0;
    for (int i = 0; i < LENGTH(before->delivered); i++) {
        item_tally made = before->delivered[i];
        worth -= (money)made.count * after->cycle * MAX(1, data->items[made.item].mean_price);
    }
    for (int i = 0; i < LENGTH(after->delivered); i++) {
        item_tally made = after->delivered[i];
        int64_t rise =
            made.count * before->cycle - count_of(before->delivered, made.item) * after->cycle;
        worth += (money)made.count * before->cycle * MAX(1, data->items[made.item].mean_price);
        risen += MAX(0, rise);
        found.item = rise > most ? made.item : found.item;
        most = MAX(most, rise);
    }
    found.gain =
        fraction_of(worth > 0 ? risen * SHIFTS_PER_MINUTE : 0, before->cycle * after->cycle);
    return found;
}

// Whether another trial can be afforded, keeping back `reserve`.
static bool may_try(inquiry *search, int64_t reserve) {
    bool may = search->work_left > reserve && !study_cancelled(search->study);
    search->study->result->searched &= may;
    return may;
}

static verdict try_fixes(inquiry *search, const int *chosen, int count) {
    design_study *study = search->study;
    floor_draft draft = works_draft(study, search->group);
    design_caps caps = search->group->caps;
    for (int i = 0; i < count; i++) {
        fix_apply(study, &search->suspects[chosen[i]], &draft, &caps);
    }
    test_bench *bench = bench_of_draft(study->trial_engine, &draft, &caps);
    int64_t usual = 2 * search->as_built->shifts + 300,
            affordable = search->work_left / 4 / search->group->count;
    works_outcome outcome = settle_find_cycle(
        study, bench, MIN(ANALYSIS_MAX_SHIFTS, MAX(usual, MIN(10 * usual, affordable))));
    verdict found = {FRACTION_ZERO, NO_ID};
    if (outcome.settled) {
        settle_prove(study, bench, &outcome, NULL, NULL);
    }
    if (outcome.settled) {
        found = compare(study->data, search->as_built, &outcome);
    }
    study->result->searched &= outcome.settled;
    search->work_left -= (outcome.shifts + BUILDING_SHIFTS) * search->group->count;
    arrfree(outcome.delivered);
    bench_free(bench);
    return found;
}

static bottleneck *report(inquiry *search, int index, verdict found) {
    bottleneck entry = fix_describe(search->study, search->group, &search->suspects[index]);
    entry.gain = found.gain;
    entry.item = found.gain.numerator ? found.item : NO_ID;
    arrput(search->study->result->bottlenecks, entry);
    return &arrlast(search->study->result->bottlenecks);
}

static void report_tie(inquiry *search, const int *tied, verdict found) {
    const factory_analysis *result = search->study->result;
    int count = LENGTH(tied);
    for (int i = 0; i < count; i++) {
        bottleneck *entry = report(search, tied[i], found);
        for (int other = 0; other < count && entry->tie_count < ANALYSIS_MAX_TIES; other++) {
            if (other != i) {
                entry->ties[entry->tie_count++] =
                    result->parts[search->suspects[tied[other]].part].at;
            }
        }
        if (count == 2) {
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
static verdict whittle(inquiry *search, int **set, verdict found) {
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
            verdict without =
                LENGTH(rest) ? try_fixes(search, rest, LENGTH(rest)) : (verdict){FRACTION_ZERO};
            if (without.gain.numerator) {
                int *swap = *set;
                *set = rest;
                rest = swap;
                found = without;
            }
        }
        if (piece <= 1) {
            break;
        }
    }
    arrfree(rest);
    return found;
}

// Limits that gain nothing alone may gain together. Those reported are marked in `dealt_with`.
static void find_ties(inquiry *search, bool *dealt_with) {
    for (bool gains = true; gains;) {
        int *set = NULL;
        for (int i = 0; i < LENGTH(search->suspects); i++) {
            suspect_cause cause = search->suspects[i].cause;
            if (!dealt_with[i] && cause != CAUSE_EVEN_SHARES && cause != CAUSE_NOT_SET_UP) {
                arrput(set, i);
            }
        }
        verdict found = {FRACTION_ZERO};
        if (LENGTH(set) > 1 && may_try(search, 0)) {
            found = try_fixes(search, set, LENGTH(set));
        }
        gains = found.gain.numerator != 0;
        if (gains) {
            found = whittle(search, &set, found);
            report_tie(search, set, found);
        }
        for (int i = 0; gains && i < LENGTH(set); i++) {
            dealt_with[set[i]] = true;
        }
        arrfree(set);
    }
}

int64_t bottlenecks_find(design_study *study, const works *group, const works_outcome *as_built,
                         int64_t work) {
    inquiry search = {study, group, as_built, suspects_find(study, group), work};
    int count = LENGTH(search.suspects);
    bool *dealt_with = NEW_ARRAY(bool, count), gained = false;
    for (int i = 0; i < count; i++) {
        const suspect *candidate = &search.suspects[i];
        // While nothing has gained, half the work is kept for the search for ties.
        int64_t reserve = candidate->likeness && !gained ? work / 2 : 0;
        if (candidate->cause == CAUSE_NOT_SET_UP || !may_try(&search, reserve)) {
            continue;
        }
        verdict found = try_fixes(&search, &i, 1);
        if (found.gain.numerator) {
            report(&search, i, found);
            dealt_with[i] = gained = true;
        }
    }
    find_ties(&search, dealt_with);
    for (int i = 0; i < count; i++) {
        if (!dealt_with[i] && suspect_is_fault(&search.suspects[i])) {
            report(&search, i, (verdict){FRACTION_ZERO});
        }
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
