// starjar-server, which `starjar serve` starts.
#include "base/arena.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/completion.h"
#include "server/operator/commands.h"

#include <sys/stat.h>

extern const cli_command cli_command_serve;

static int show_help(void) {
    printf("starjar serve %s\n\nWith no command, it serves.\n\n", cli_command_serve.arguments);
    for (const operator_command *command = operator_commands; command->name; command++) {
        printf("  %s %-*s %s\n", command->name, 29 - (int)strlen(command->name), command->arguments,
               command->summary);
    }
    putchar('\n');
    const server_flag **all = flags_all();
    for (int i = 0; i < LENGTH(all); i++) {
        const server_flag *flag = all[i];
        printf("  --%s %-*s %s", flag->name, MAX(0, 27 - (int)strlen(flag->name)),
               flag->value ? flag->value : "", flag->help);
        printf(flag->most ? " (%" PRId64 ")\n" : "\n", flag->usual);
    }
    arrfree(all);
    return EXIT_SUCCESS;
}

static int complete(int count, char **words) {
    arena pool = {0};
    const char *usage = "help";
    for (const operator_command *command = operator_commands; command->name; command++) {
        usage = arena_format(&pool, "%s | %s %s", usage, command->name, command->arguments);
    }
    const server_flag **all = flags_all();
    for (int i = 0; i < LENGTH(all); i++) {
        usage = arena_format(&pool, "%s [--%s %s]", usage, all[i]->name,
                             all[i]->value ? all[i]->value : "");
    }
    int status = complete_arguments(usage, count, words);
    arrfree(all);
    arena_free(&pool);
    return status;
}

// Gives 0, or the exit status after saying what is wrong.
static int parse(server_flags *flags, int *help, int argc, char **argv) {
    const server_flag **all = flags_all();
    struct option *options = NEW_ARRAY(struct option, LENGTH(all) + 2);
    for (int i = 0; i < LENGTH(all); i++) {
        // getopt_long only finds an abbreviation ambiguous if the options' values differ.
        options[i] = (struct option){all[i]->name, all[i]->value != NULL, NULL, 256 + i};
    }
    options[LENGTH(all)] = (struct option){"help", no_argument, NULL, 'h'};
    int status = 0;
    for (int option; !status && (option = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        reason why;
        if (option == 'h') {
            *help = true;
        } else if (option < 256) {
            status = cli_bad_option(&cli_command_serve, option, argv);
        } else if (!flags_set(flags, options[option - 256].name, optarg, &why)) {
            status = cli_misuse(&cli_command_serve, "%s", why.text);
        }
    }
    free(options);
    arrfree(all);
    return status;
}

static int run(const server_flags *flags, int count, char **words) {
    reason why;
    if (!count) {
        return operator_serve(flags, &why) ? EXIT_SUCCESS : cli_fail(&why);
    }
    if (text_equal(words[0], "help")) {
        return show_help();
    }
    for (const operator_command *command = operator_commands; command->name; command++) {
        if (!text_equal(command->name, words[0])) {
            continue;
        }
        if (count - 1 != command->argument_count) {
            return cli_misuse(&cli_command_serve, "Write it as: starjar serve %s %s", command->name,
                              command->arguments);
        }
        return command->run(flags, words + 1, &why) ? EXIT_SUCCESS : cli_fail(&why);
    }
    return cli_misuse(&cli_command_serve, "There is no command %s. Try: starjar serve help",
                      words[0]);
}

int main(int argc, char **argv) {
    if (argc > 3 && text_equal(argv[1], "complete")) {
        return complete(argc - 3, argv + 3); // after "complete serve"
    }
    umask(S_IRWXG | S_IRWXO); // the database and its backups hold hashes of passwords
    server_flags flags = {0};
    int help = false, status = parse(&flags, &help, argc, argv);
    if (!status) {
        status = help ? show_help() : run(&flags, argc - optind, argv + optind);
    }
    flags_free(&flags);
    return status;
}
