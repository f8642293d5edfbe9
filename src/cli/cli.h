// What the subcommands share. commands/NAME.c defines `const cli_command cli_command_NAME`.
#pragma once

#include "base/reason.h"

#include <getopt.h>
#include <jansson.h>

enum { EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };

typedef struct {
    const char *name;
    const char *arguments; // as shown after the name in the usage line
    const char *summary;
    int (*run)(int argc, char **argv); // argv[0] is the name; --help is already dealt with
} cli_command;

typedef bool cli_reader(const char *typed, void *into, reason *why);

// A long option and where it goes: one of `flag`, `text` and `list`, or else `read` and `into`.
typedef struct {
    const char *name;
    char letter; // of its short form, or 0
    bool *flag;
    const char **text;
    const char ***list; // an stb_ds array, of every value given
    cli_reader *read;
    void *into;
} cli_option;

// Reads the options, and leaves `optind` at the other arguments. `letters` is getopt's, and starts
// with ':'. The last option has no name; its `list` gets whatever else the letters let through.
// False after saying what is wrong.
bool cli_parse(const cli_command *command, const char *letters, const cli_option *options, int argc,
               char **argv);

// Each prints to stderr and returns the exit status to pass on.
int cli_fail(const reason *why);
PRINTF_LIKE(2) int cli_misuse(const cli_command *command, const char *format, ...);
// For getopt_long's '?' and ':', given an option string that starts with ':'.
int cli_bad_option(const cli_command *command, int result, char **argv);

// Prints the label, and then the text in lines that fit a terminal and start under its first word.
void cli_print_wrapped(const char *label, const char *text);
// Prints a report as one line, and releases it.
void cli_print_json(json_t *report);

// What needs SDL, Cairo or a database server is in programs beside `starjar`, which starts them.

// Replaces this program with that one, given the same arguments and `extra`, which may be NULL.
// It returns only on failure, with the exit status.
int launch_other_program(const char *name, int argc, char **argv, const char *extra);
