#include "factory/analysis/trials.h"

#include "base/array.h"

enum { BUILDING_SHIFTS = 5 }; // setting up a bench costs about as much as running these

static void prove(design_study *study) {
    if (study->run.outcome.settled || !study->options.limits_only) {
        settle_prove(study);
    }
}

static void run_parts(design_study *study, const cluster *parts, const int *fixes,
                      study_stage *then) {
    floor_draft draft = cluster_draft(study, parts);
    design_caps caps = parts->caps;
    EACH(fix, fixes) {
        fix_apply(study, &study->trials->candidates[*fix], &draft, &caps);
    }
    settle_begin(study, bench_of_draft(study->trial_engine, &draft, &caps), study->trials->limit);
    SCHEDULE(study, settle_find_cycle, prove, then);
}

static cluster_outcome take_outcome(design_study *study, int part_count) {
    study->trials->work += (study->run.outcome.shifts + BUILDING_SHIFTS) * part_count;
    bench_free(study->run.bench);
    return study->run.outcome;
}

static void take_whole(design_study *study) {
    arrfree(study->trials->outcome.delivered);
    study->trials->outcome = take_outcome(study, study->group.count);
}

static void run_whole(design_study *study) {
    run_parts(study, &study->group, study->trials->chosen, take_whole);
}

// Section by section.

// Those of the trial's that change a part of the section, as an stb_ds array.
static int *fixes_in(const design_study *study, const cluster_section *section) {
    int *fixes = NULL, number = study->findings[section->members[0]].section;
    EACH(fix, study->trials->chosen) {
        if (FIND(part, study->trials->candidates[*fix].parts,
                 study->findings[*part].section == number)) {
            arrput(fixes, *fix);
        }
    }
    return fixes;
}

static bool same_fixes(const int *a, const int *b) {
    return LENGTH(a) == LENGTH(b) && (!LENGTH(a) || !memcmp(a, b, arrlenu(a) * sizeof *a));
}

static void take_section(design_study *study) {
    cluster_section *section = &study->trials->sections[study->trials->section];
    section_trial *trial = &arrlast(section->tried);
    trial->holds = study->run.outcome.settled;
    for (int i = 0; trial->holds && i < LENGTH(section->members); i++) {
        trial->holds = !section_ends_at(study, section->members[i]) ||
                       floor_view_part(study->run.bench->floor, i).item == NO_ID;
    }
    trial->outcome = take_outcome(study, LENGTH(section->members));
}

// Two that run side by side repeat once both have settled, and both cycles have come round.
static void add_outcome(cluster_outcome *sum, const cluster_outcome *added) {
    int64_t cycle = sum->cycle * fraction_of(added->cycle, sum->cycle).numerator;
    EACH(total, sum->delivered) {
        total->count *= cycle / sum->cycle;
    }
    EACH(tally, added->delivered) {
        item_tally *total = FIND(other, sum->delivered, other->item == tally->item);
        if (!total) {
            arrput(sum->delivered, ((item_tally){tally->item}));
            total = &arrlast(sum->delivered);
        }
        total->count += tally->count * (cycle / added->cycle);
    }
    sum->cycle = cycle;
    sum->warm_up = MAX(sum->warm_up, added->warm_up);
}

// Adds the sections' outcomes up, running any that is not known. It stops at one that doesn't hold.
static void sum_sections(design_study *study) {
    trial_runner *trials = study->trials;
    cluster_outcome *sum = &trials->outcome;
    for (; sum->settled && trials->section < LENGTH(trials->sections); trials->section++) {
        cluster_section *section = &trials->sections[trials->section];
        int *fixes = fixes_in(study, section);
        const section_trial *known = FIND(trial, section->tried, same_fixes(trial->fixes, fixes));
        if (!known) {
            arrput(section->tried, ((section_trial){fixes}));
            SCHEDULE(study, sum_sections);
            cluster parts = {section->members, LENGTH(section->members), study->group.caps};
            run_parts(study, &parts, fixes, take_section);
            return;
        }
        arrfree(fixes);
        add_outcome(sum, &known->outcome);
        sum->settled = known->holds && sum->warm_up + sum->cycle <= trials->limit;
    }
}

static void run_whole_unless_settled(design_study *study) {
    if (!study->trials->outcome.settled) {
        run_whole(study);
    }
}

static void start_trial(trial_runner *trials, const int *chosen, int count, int64_t limit) {
    arrsetlen(trials->chosen, 0U);
    for (int i = 0; i < count; i++) {
        arrput(trials->chosen, chosen[i]);
    }
    arrfree(trials->outcome.delivered);
    trials->outcome = (cluster_outcome){.settled = true, .cycle = 1};
    trials->limit = limit;
    trials->section = 0;
    trials->work = 0;
}

void trials_run(design_study *study, const int *chosen, int count, int64_t limit) {
    trial_runner *trials = study->trials;
    start_trial(trials, chosen, count, limit);
    bool apart = trials->sections;
    for (int i = 0; apart && i < count; i++) {
        apart = !FIND(part, trials->candidates[chosen[i]].parts, section_may_end_at(study, *part));
    }
    if (apart) {
        SCHEDULE(study, sum_sections, run_whole_unless_settled);
    } else {
        SCHEDULE(study, run_whole);
    }
}

// A belt that is idle once the cluster has settled may have been used before then.
static void check_sections(design_study *study) {
    if (study->trials->outcome.settled) {
        return;
    }
    sections_free(study->trials->sections);
    study->trials->sections = NULL;
    for (int i = 0; i < study->group.count; i++) {
        part_finding *finding = &study->findings[study->group.members[i]];
        finding->section = finding->cluster;
    }
}

void trials_begin(design_study *study, const fix_candidate *candidates) {
    trial_runner *trials = study->trials = NEW(trial_runner);
    trials->candidates = candidates;
    if (study->as_built.settled && LENGTH(candidates) > 1) {
        trials->sections = sections_find(study, &study->group);
    }
    EACH(section, trials->sections) {
        EACH(part, section->members) {
            study->findings[*part].section = study->section_count;
        }
        study->section_count++;
    }
    if (trials->sections) {
        start_trial(trials, NULL, 0, study->as_built.shifts);
        SCHEDULE(study, sum_sections, check_sections);
    }
}

void trials_end(design_study *study) {
    sections_free(study->trials->sections);
    arrfree(study->trials->chosen);
    arrfree(study->trials->outcome.delivered);
    free(study->trials);
}
