// `starjar complete WORD...`, which the shells' completion asks. It answers from the usage lines
// that --help shows, so the two can't disagree.
#pragma once

#include "cli/cli.h"

// The exit status that asks the shell to offer file names.
enum { EXIT_COMPLETE_FILES = 3 };

// The last word is the one being typed, and may be empty. Each prints what it could become, a line
// each, with any description after a tab, and gives the exit status.
int complete_command_line(const cli_command *const *commands, int count, char **words);
// For the words after a command's name.
int complete_arguments(const char *usage, int count, char **words);
