// Running a cluster with some of its fixes made, to see what it then delivers.
//
// A line may be joined only by belts that never carry anything, such as an overflow. The
// **sections** between those can't affect each other, so a trial runs only the ones that it
// changes. Anything that does reach such a belt is left on it, and then the whole is run instead.
#pragma once

#include "factory/analysis/candidates.h"

typedef struct {
    int *fixes; // an stb_ds array of the candidates that were made in it
    cluster_outcome outcome;
    bool holds; // it settled, and nothing left it
} section_trial;

typedef struct {
    int *members;         // stb_ds arrays: parts, in order of position
    section_trial *tried; // the first has no fixes
} cluster_section;

typedef struct trial_runner {
    const fix_candidate *candidates;
    cluster_section *sections; // an stb_ds array; NULL unless there are several

    // The trial that is under way.
    int *chosen; // an stb_ds array of candidates
    int64_t limit;
    int section;
    cluster_outcome outcome; // its `delivered` lasts until the next trial
    int64_t work;            // that it has taken
} trial_runner;

// sections.c

// An stb_ds array, or NULL if the cluster is all one.
cluster_section *sections_find(const design_study *study, const cluster *group);
void sections_free(cluster_section *sections);
// A belt that would pass items out of its section, if it had any.
bool section_ends_at(const design_study *study, int part);
// Nothing has come to it as built, and nothing can change that without touching its neighbors.
bool section_may_end_at(const design_study *study, int part);

// trials.c. Each is for the study's `group`, and sets its `trials`.

// Schedules the proof that its sections are apart, after which they are in the study's `findings`.
void trials_begin(design_study *study, const fix_candidate *candidates);
// Schedules a trial, which may take `limit` shifts to settle.
void trials_run(design_study *study, const int *chosen, int count, int64_t limit);
void trials_end(design_study *study);
