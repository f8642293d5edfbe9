// Reading a design under its own rules, in short steps: it may be large, or name a day whose puzzle
// has yet to be made.
#pragma once

#include "challenge/rules.h"

typedef struct {
    design_document document;
    char *file_name; // for its reasons; NULL if it came as text
    int batch;
    blueprint plan; // whole once it is done
    design_rules rules;
} blueprint_reading;

typedef enum { WORK_BUSY, WORK_DONE, WORK_FAILED } work_state;

// Of JSON or a share code, or NULL. A design with no name takes its file's.
blueprint_reading *reading_of_text(const char *text, reason *why);
blueprint_reading *reading_of_file(const char *path, reason *why);
work_state reading_step(blueprint_reading *self, rules_cache *cache, reason *why);
void reading_free(blueprint_reading *self); // with its plan; it may be NULL

// All at once, and with its parts as `data` has them. Free the design, unless this fails.
bool blueprint_file_read(const content *data, const char *path, blueprint *out, reason *why);
