// Finds the subcommand and runs it. With none named, that is `play`.
#include "base/text.h"
#include "cli/cli.h"

#include "cli/completion.h"
#include "command_list.h"

#define DECLARE(name) extern const cli_command cli_command_##name;
CLI_COMMANDS(DECLARE)

#define ADDRESS(name) &cli_command_##name,
static const cli_command *const commands[] = {CLI_COMMANDS(ADDRESS) NULL};

static void describe(const cli_command *command) {
    printf("  starjar %s %s\n      %s\n", command->name, command->arguments, command->summary);
}

static int show_help(void) {
    puts("Starjar: peanut butter, trade and factories. With no command, it plays.\n");
    for (int i = 0; commands[i]; i++) {
        describe(commands[i]);
    }
    puts("\nExit status: 0 done, 1 bad input or a failed check, 2 wrong usage.");
    return EXIT_SUCCESS;
}

static bool asks_for_help(int argc, char **argv) {
    for (int i = 1; i < argc && !text_equal(argv[i], "--"); i++) {
        if (text_equal(argv[i], "--help") || text_equal(argv[i], "-h")) {
            return true;
        }
    }
    return false;
}

static int run(const char *name, int argc, char **argv) {
    text_guess guess = {.typed = name};
    for (int i = 0; commands[i]; i++) {
        if (!text_equal(commands[i]->name, name)) {
            text_guess_offer(&guess, commands[i]->name);
        } else if (asks_for_help(argc, argv)) {
            describe(commands[i]);
            return EXIT_SUCCESS;
        } else {
            return commands[i]->run(argc, argv);
        }
    }
    reason why;
    reason_set(&why, "There is no command %s. Try: starjar %s", name,
               guess.best ? guess.best : "--help");
    cli_fail(&why);
    return EXIT_USAGE;
}

// Only the server's own program knows all of its options.
static int complete(int argc, char **argv) {
    return argc > 3 && text_equal(argv[2], "serve")
               ? launch_other_program("starjar-server", argc, argv, NULL)
               : complete_command_line(commands, argc - 2, argv + 2);
}

int main(int argc, char **argv) {
    if (argc > 2 && text_equal(argv[1], "complete")) {
        return complete(argc, argv);
    }
    bool named = argc > 1 && argv[1][0] != '-';
    if (named ? text_equal(argv[1], "help") : asks_for_help(argc, argv)) {
        return show_help();
    }
    if (argc == 2 && text_equal(argv[1], "--version")) {
        puts("starjar " STARJAR_VERSION);
        return EXIT_SUCCESS;
    }
    int status = named ? run(argv[1], argc - 1, argv + 1) : run("play", argc, argv);
    if (fflush(stdout) != 0 && status == EXIT_SUCCESS) {
        perror("starjar: writing the output");
        return EXIT_BAD_INPUT;
    }
    return status;
}
