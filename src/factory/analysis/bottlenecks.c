// Proving which candidates are bottlenecks, by running the cluster again with each one put right.
#include "base/array.h"
#include "factory/analysis/trials.h"

enum {
    LEAST_TRIALS = 12,  // if so many can't be run until they repeat, they are cut short
    ROUGH_SHIFTS = 400, // at this
    NOISE_PERCENT = 8,  // of a rate, by which two averages may differ for no reason
};

typedef struct {
    item_rate *changes; // NULL if it was no better
    bool estimated;
} trial_result;

typedef struct bottleneck_search {
    design_study *study;
    fix_candidate *candidates;
    int64_t work, work_left;
    int known;          // limits, of earlier clusters
    bool is_rough;      // its trials are cut short
    trial_result trial; // the last
    int tried;          // candidates, one at a time
    bool gained;        // by any of those
    bool *dealt_with;   // by candidate: it has been reported

    int *set;           // of candidates that are tried together
    trial_result gains; // that it brings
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

// What a fix changes, by item, if it is any better.
static trial_result compare(design_study *study, const cluster_outcome *before,
                            const cluster_outcome *after) {
    trial_result result = {.estimated = !before->settled || !after->settled};
    for (item_id item = 0; item < study->data->item_count; item++) {
        int64_t was = count_of(before->delivered, item) * after->cycle;
        int64_t rise = count_of(after->delivered, item) * before->cycle - was;
        fraction rate = fraction_of(rise * SHIFTS_PER_MINUTE, before->cycle * after->cycle);
        if (result.estimated) {
            bool is_noise = 100 * llabs(rise) < NOISE_PERCENT * llabs(was);
            rate = fraction_of(is_noise ? 0 : fraction_scaled(rate, 1), 1);
        }
        if (rate.numerator) {
            arrput(result.changes, ((item_rate){item, rate}));
        }
    }
    if (study_is_progress(study, &study->group, result.changes)) {
        arrput(study->result->rate_lists, result.changes);
    } else {
        arrfree(result.changes);
    }
    return result;
}

// Whether another trial can be afforded, keeping back `reserve`.
static bool may_try(bottleneck_search *search, int64_t reserve) {
    bool may = search->work_left > reserve && !study_cancelled(search->study);
    search->study->result->searched &= may;
    return may;
}

// A fixed cluster may take longer to settle than it did as built, but not without end.
static int64_t trial_limit(const bottleneck_search *search) {
    if (search->is_rough) {
        return ROUGH_SHIFTS;
    }
    int64_t usual = 2 * search->study->as_built.shifts + 300;
    int64_t affordable = search->work_left / 4 / search->study->group.count;
    return MIN(ANALYSIS_MAX_SHIFTS, CLAMP_TO(affordable, usual, 10 * usual));
}

static void end_trial(design_study *study) {
    const cluster_outcome *outcome = &study->trials->outcome;
    bool counts = outcome->settled || !study->options.limits_only;
    study->search->trial = counts ? compare(study, &study->as_built, outcome) : (trial_result){0};
    study->result->searched &= outcome->settled;
    study->search->work_left -= study->trials->work;
}

// Schedules a trial, and then a stage that looks at it.
static void try_fixes(bottleneck_search *search, const int *chosen, int count, study_stage *then) {
    SCHEDULE(search->study, end_trial, then);
    trials_run(search->study, chosen, count, trial_limit(search));
}

static void report(bottleneck_search *search, const int *chosen, int count, trial_result gains) {
    found_limit limit = {.changes = gains.changes, .estimated = gains.changes && gains.estimated};
    for (int i = 0; i < count; i++) {
        arrput(limit.members, candidate_copy(&search->candidates[chosen[i]]));
        search->dealt_with[chosen[i]] = true;
    }
    arrput(search->study->limits, limit);
}

static void report_tie(design_study *study) {
    bottleneck_search *search = study->search;
    report(search, search->set, LENGTH(search->set), search->gains);
}

static void take_single(design_study *study) {
    bottleneck_search *search = study->search;
    if (search->trial.changes) {
        report(search, &(int){search->tried - 1}, 1, search->trial);
        search->gained = true;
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
    if (search->trial.changes) {
        int *swap = search->set;
        search->set = search->rest;
        search->rest = swap;
        search->gains = search->trial;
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
    if (search->trial.changes) {
        search->gains = search->trial;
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

static void report_standstill(design_study *study) {
    found_limit limit = {0};
    fix_candidate jam = candidate_standstill(study, &study->group);
    if (jam.part != NO_ID) {
        arrput(jam.parts, jam.part);
        arrput(limit.members, jam);
        arrput(study->limits, limit);
    }
}

static void end_search(design_study *study) {
    bottleneck_search *search = study->search;
    for (int i = 0; i < LENGTH(search->candidates); i++) {
        if (!search->dealt_with[i] && candidate_is_fault(&search->candidates[i])) {
            report(search, &i, 1, (trial_result){0});
        }
    }
    if (!study->as_built.delivered && LENGTH(study->limits) == search->known) {
        report_standstill(study);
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
                                  LENGTH(study->limits)};
    search->dealt_with = NEW_ARRAY(bool, LENGTH(search->candidates));
    const cluster_outcome *as_built = &study->as_built;
    search->is_rough =
        !study->options.limits_only && as_built->shifts > ROUGH_SHIFTS &&
        (!as_built->settled || LEAST_TRIALS * as_built->shifts * study->group.count > work);
    SCHEDULE(study, end_search);
    if (study_wants_more_from(study, &study->group)) {
        SCHEDULE(study, try_singly, find_ties, trials_end);
        trials_begin(study, search->candidates);
    }
}
