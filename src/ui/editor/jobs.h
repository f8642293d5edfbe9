// Measuring and judging designs in the background, so that drawing never waits.
#pragma once

#include "challenge/judge.h"
#include "factory/analysis.h"

// Analyses one design after another. Only the newest one counts.
typedef struct analysis_job analysis_job;

enum { JOB_POLL_MS = 20 }; // how often a screen should look while it is busy

// The content must outlive it. With `rates_only` it looks for no bottlenecks.
analysis_job *analysis_job_new(const content *data, bool rates_only);
void analysis_job_free(analysis_job *self);

// Copies the design, which must have passed design_check, and cancels any analysis under way.
void analysis_job_submit(analysis_job *self, const factory_design *design);
// The same, with advice that keeps to the scope's tier, plot and terms. Their parts are copied.
void analysis_job_submit_within(analysis_job *self, const factory_design *design,
                                analysis_options scope);
// The newest result, which lasts until the next call; NULL before the first. For a large design,
// one with rates alone comes before the one with bottlenecks.
const factory_analysis *analysis_job_result(analysis_job *self);
// Whether analysis_job_result has yet to give the whole analysis of the last design.
bool analysis_job_is_busy(const analysis_job *self);

// Judges one design by a puzzle's rules.
typedef struct judge_job judge_job;

// Copies the design. The content and the puzzle must outlive the job.
judge_job *judge_job_start(const content *data, const puzzle_def *puzzle,
                           const factory_design *design);
// The same, but its work begins only with the first judge_job_take.
judge_job *judge_job_new(const content *data, const puzzle_def *puzzle,
                         const factory_design *design);
// True once it has finished: the verdict is then the caller's, and the job is to be freed.
bool judge_job_take(judge_job *self, puzzle_verdict *out);
// Calls off any judging under way. It may be NULL.
void judge_job_free(judge_job *self);

// The judge names things as a design file does. This turns iron_plate into iron plate.
void reword_fault(char *fault);
