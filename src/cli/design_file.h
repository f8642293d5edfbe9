// Reading a DESIGN argument: a file that holds JSON or a share code, or "-" for standard input.
#pragma once

#include "challenge/book.h"
#include "challenge/rules.h"
#include "cli/cli.h"

// The puzzle for an ID argument. That may also be the code of a player's challenge, or a file that
// holds one, whose proof is judged here. With `keep`, such a challenge goes on the player's shelf.
const puzzle_def *challenge_argument(const puzzle_book *book, const char *given, bool keep,
                                     reason *why);

typedef struct {
    design_document document;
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

// The arguments of `starjar blueprint`, which starjar-render reads again.
#define BLUEPRINT_ARGUMENTS \
    "encode|decode|render DESIGN [-o FILE.png|svg|gif] [--challenge ID] [--json] [--pack PATH]..."

typedef enum { BLUEPRINT_ENCODE, BLUEPRINT_DECODE, BLUEPRINT_RENDER } blueprint_action;

typedef struct {
    blueprint_action action;
    bool json;
    const char *path;
    const char *output, *challenge; // either may be NULL
    const char **packs;             // an stb_ds array, to be freed whatever the result
} blueprint_request;

// Gives 0, or the exit status after saying what is wrong.
int blueprint_request_parse(blueprint_request *out, const cli_command *command, int argc,
                            char **argv);
