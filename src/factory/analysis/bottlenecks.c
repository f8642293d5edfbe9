// Proving which candidates are bottlenecks, by running the cluster again with each one put right.
#include "base/array.h"
#include "base/text.h"
#include "factory/analysis/candidates.h"

enum { BUILDING_SHIFTS = 5 }; // setting up a trial costs about as much as running these

typedef struct bottleneck_search {
    design_study *study;
    fix_candidate *candidates;
    int64_t work, work_left;
    int known;        // bottlenecks, of earlier clusters
    item_rate *trial; // what the last trial changed; NULL if it was no better
    int tried;        // candidates, one at a time
    bool gained;      // by any of those
    bool *dealt_with; // by candidate: it has been reported

    int *set;           // of candidates that are tried together
    item_rate *changes; // that it brings
    int *rest;          // the set without `piece` of its candidates, which lay before `end`
    int piece, end;
} bottleneck_search;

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
static item_rate *compare(design_study *study, const cluster_outcome *before,
                          const cluster_outcome *after) {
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
static bool may_try(bottleneck_search *search, int64_t reserve) {
    bool may = search->work_left > reserve && !study_cancelled(search->study);
    search->study->result->searched &= may;
    return may;
}

// A fixed cluster may take longer to settle than it did as built, but not without end.
static int64_t trial_limit(const bottleneck_search *search) {
    int64_t usual = 2 * search->study->as_built.shifts + 300;
    int64_t affordable = search->work_left / 4 / search->study->group.count;
    return MIN(ANALYSIS_MAX_SHIFTS, CLAMP_TO(affordable, usual, 10 * usual));
}

static void prove_trial(design_study *study) {
    if (study->run.outcome.settled) {
        settle_prove(study);
    }
}

static void end_trial(design_study *study) {
    cluster_outcome *outcome = &study->run.outcome;
    study->search->trial = outcome->settled ? compare(study, &study->as_built, outcome) : NULL;
    study->result->searched &= outcome->settled;
    study->search->work_left -= (outcome->shifts + BUILDING_SHIFTS) * study->group.count;
    arrfree(outcome->delivered);
    bench_free(study->run.bench);
}

// Schedules a trial, and then a stage that looks at it.
static void try_fixes(bottleneck_search *search, const int *chosen, int count, study_stage *then) {
    design_study *study = search->study;
    floor_draft draft = cluster_draft(study, &study->group);
    design_caps caps = study->group.caps;
    for (int i = 0; i < count; i++) {
        fix_apply(study, &search->candidates[chosen[i]], &draft, &caps);
    }
    settle_begin(study, bench_of_draft(study->trial_engine, &draft, &caps), trial_limit(search));
    SCHEDULE(study, settle_find_cycle, prove_trial, end_trial, then);
}

static bottleneck *report(bottleneck_search *search, int index, item_rate *changes) {
    design_study *study = search->study;
    const fix_candidate *candidate = &search->candidates[index];
    bottleneck entry = fix_describe(study, &study->group, candidate);
    EACH(change, changes) {
        bool rises = change->rate.numerator > 0;
        entry.weight = rises ? fraction_add(entry.weight, change->rate) : entry.weight;
        // A trial may drain off half-made goods, but no player can, so they are never promised.
        if (study->data->items[change->item].half_made) {
            continue;
        }
        arrput(entry.changes, *change);
        if (rises) {
            entry.item = entry.gain.numerator ? NO_ID : change->item;
            entry.gain = fraction_add(entry.gain, change->rate);
        }
    }
    if (entry.changes) {
        arrput(study->result->rate_lists, entry.changes);
    }
    // No trial can lay a railway, and all that lies beyond the missing one waits for it.
    if (candidate->cause == CAUSE_NO_TRAIN && !study->as_built.delivered) {
        entry.weight = fraction_of(CONTENT_MAX_QUANTITY, 1);
    }
    arrput(study->result->bottlenecks, entry);
    return &arrlast(study->result->bottlenecks);
}

static void report_tie(design_study *study) {
    bottleneck_search *search = study->search;
    const factory_analysis *result = study->result;
    const int *tied = search->set;
    int count = LENGTH(tied);
    for (int i = 0; i < count; i++) {
        search->dealt_with[tied[i]] = true;
        bottleneck *entry = report(search, tied[i], search->changes);
        for (int other = 0; other < count && entry->tie_count < ANALYSIS_MAX_TIES; other++) {
            if (other != i) {
                entry->ties[entry->tie_count++] =
                    result->parts[search->candidates[tied[other]].part].at;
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

static void take_single(design_study *study) {
    bottleneck_search *search = study->search;
    if (search->trial) {
        report(search, search->tried - 1, search->trial);
        search->dealt_with[search->tried - 1] = search->gained = true;
    }
}

static void try_singly(design_study *study) {
    bottleneck_search *search = study->search;
    if (search->tried == LENGTH(search->candidates)) {
        return;
    }
    int index = search->tried++;
    const fix_candidate *candidate = &search->candidates[index];
    // While nothing has gained, half the work is kept for the search for ties.
    int64_t reserve = candidate->likeness && !search->gained ? search->work / 2 : 0;
    SCHEDULE(study, try_singly);
    if (candidate_has_fix(candidate) && may_try(search, reserve)) {
        try_fixes(search, &index, 1, take_single);
    }
}

static void take_rest(design_study *study) {
    bottleneck_search *search = study->search;
    if (search->trial) {
        int *swap = search->set;
        search->set = search->rest;
        search->rest = swap;
        search->changes = search->trial;
    }
}

// Drops candidates from a set that gains, by halves and then by ever smaller pieces, while it still
// does.
static void whittle(design_study *study) {
    bottleneck_search *search = study->search;
    int count = LENGTH(search->set);
    if (search->end > 0 && count > 1 && may_try(search, 0)) {
        arrsetlen(search->rest, 0U);
        for (int i = 0; i < count; i++) {
            if (i < search->end - search->piece || i >= search->end) {
                arrput(search->rest, search->set[i]);
            }
        }
        search->end -= search->piece;
        SCHEDULE(study, whittle);
        if (LENGTH(search->rest)) {
            try_fixes(search, search->rest, LENGTH(search->rest), take_rest);
        }
    } else if (search->piece > 1) {
        search->piece = (search->piece + 1) / 2;
        search->end = count;
        SCHEDULE(study, whittle);
    }
}

static study_stage find_ties;

static void take_set(design_study *study) {
    bottleneck_search *search = study->search;
    if (search->trial) {
        search->changes = search->trial;
        search->end = LENGTH(search->set);
        search->piece = (search->end + 1) / 2;
        SCHEDULE(study, whittle, report_tie, find_ties);
    }
}

// Limits that gain nothing alone may gain together.
static void find_ties(design_study *study) {
    bottleneck_search *search = study->search;
    arrsetlen(search->set, 0U);
    for (int i = 0; i < LENGTH(search->candidates); i++) {
        candidate_cause cause = search->candidates[i].cause;
        bool rearranges = cause == CAUSE_SHARES || cause == CAUSE_SIDE_LOAD;
        if (!search->dealt_with[i] && !rearranges && candidate_has_fix(&search->candidates[i])) {
            arrput(search->set, i);
        }
    }
    if (LENGTH(search->set) > 1 && may_try(search, 0)) {
        try_fixes(search, search->set, LENGTH(search->set), take_set);
    }
}

static void report_standstill(bottleneck_search *search) {
    fix_candidate jam = candidate_standstill(search->study, &search->study->group);
    if (jam.part != NO_ID) {
        arrput(jam.parts, jam.part);
        arrput(search->candidates, jam);
        report(search, LENGTH(search->candidates) - 1, NULL);
    }
}

static void end_search(design_study *study) {
    bottleneck_search *search = study->search;
    for (int i = 0; i < LENGTH(search->candidates); i++) {
        if (!search->dealt_with[i] && candidate_is_fault(&search->candidates[i])) {
            report(search, i, NULL);
        }
    }
    if (!study->as_built.delivered && LENGTH(study->result->bottlenecks) == search->known) {
        report_standstill(search);
    }
    study->searching -= search->work - search->work_left;
    free(search->dealt_with);
    arrfree(search->set);
    arrfree(search->rest);
    candidates_free(search->candidates);
    free(search);
}

void bottlenecks_find(design_study *study, int64_t work) {
    bottleneck_search *search = study->search = NEW(bottleneck_search);
    *search = (bottleneck_search){study, candidates_find(study, &study->group), work, work,
                                  LENGTH(study->result->bottlenecks)};
    search->dealt_with = NEW_ARRAY(bool, LENGTH(search->candidates));
    SCHEDULE(study, try_singly, find_ties, end_search);
}

static int compare_bottlenecks(const void *left, const void *right) {
    const bottleneck *a = left, *b = right;
    int by_weight = fraction_compare(b->weight, a->weight);
    if (by_weight || a->tie_count != b->tie_count) {
        return by_weight ? by_weight : a->tie_count - b->tie_count;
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
    static const char *const names[] = {
        "input_starved",      "output_blocked",  "throughput_limited", "transport_bottleneck",
        "power_insufficient", "ratio_imbalance", "world_rule"};
    return names[kind];
}
