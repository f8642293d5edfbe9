// Reading a DESIGN argument: a file that holds JSON or a share code, or "-" for standard input.
#pragma once

#include "challenge/book.h"
#include "challenge/rules.h"

typedef struct {
    json_t *root; // as it was written
    blueprint plan;
    design_rules rules;
    puzzle_book *book; // one of these two holds the rules' content
    content *career;
} design_file;

// The rules are those of `challenge`, or if that is NULL of the puzzle that the design names, or
// else the career's with the packs (an stb_ds array). Reasons name the file. Close it either way.
bool design_file_open(design_file *file, const char *path, const char *challenge,
                      const char **packs, reason *why);
void design_file_close(design_file *file);
