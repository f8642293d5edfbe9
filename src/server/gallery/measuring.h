// Measuring a shared design under its own rules, and keeping the figures.
#pragma once

#include "challenge/rules.h"
#include "server/budget.h"

enum { GALLERY_MAX_MEASURING_MS = 5000 };

typedef struct {
    blueprint plan;
    design_rules rules;
    design_scores scores;
    fraction balanced; // 0 unless it solves its puzzle
    const char *code;  // as others will copy it
} measured_design;

// Sets the plan and the rules. Free the plan's design, unless this fails.
bool measuring_read(server *host, const char *code, measured_design *out, reason *why);

// For a design that names no puzzle: the same one on the map of the challenge that it solves, and
// naming it. False if it solves none. Otherwise free the new plan's design.
bool measuring_as_solution(server *host, const measured_design *design, const budget *work,
                           measured_design *out);

// Sets the scores and the code. False if the time ran out.
bool measuring_run(measured_design *design, const budget *work, arena *pool);

// The tags that the server gives it. Here, each tag of a list ends in '\n'.
const char *measuring_tags(arena *pool, const measured_design *design);

// Stores its code, scores and tags, which are the author's and then the server's.
void measuring_store(database *tx, arena *pool, int64_t row, const measured_design *design,
                     const char *own_tags);
