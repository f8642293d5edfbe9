#include "cli/cli.h"

#include "base/memory.h"
#include "platform/paths.h"
#include "platform/programs.h"

#include <stdarg.h>

enum { PAGE_WIDTH = 80, MOST_OPTIONS = 16, NO_LETTER = 256 };

int cli_fail(const reason *why) {
    fprintf(stderr, "starjar: %s\n", why->text);
    return EXIT_BAD_INPUT;
}

int cli_misuse(const cli_command *command, const char *format, ...) {
    reason why;
    va_list arguments;
    va_start(arguments, format);
    reason_set_list(&why, format, arguments);
    va_end(arguments);
    fprintf(stderr, "starjar: %s\nUsage: starjar %s %s\n", why.text, command->name,
            command->arguments);
    return EXIT_USAGE;
}

int cli_bad_option(const cli_command *command, int result, char **argv) {
    if (result == ':') {
        return cli_misuse(command, "%s needs a value.", argv[optind - 1]);
    }
    if (optopt && strncmp(argv[optind - 1], "--", 2) != 0) {
        return cli_misuse(command, "There is no option -%c.", optopt);
    }
    return cli_misuse(command, "There is no option %s.", argv[optind - 1]);
}

static bool take_option(const cli_option *option, const char *typed, reason *why) {
    if (option->flag) {
        *option->flag = true;
    } else if (option->text) {
        *option->text = typed;
    } else if (option->list) {
        arrput(*option->list, typed);
    }
    return !option->read || option->read(typed, option->into, why);
}

bool cli_parse(const cli_command *command, const char *letters, const cli_option *options, int argc,
               char **argv) {
    struct option known[MOST_OPTIONS + 1] = {0};
    for (int i = 0; options[i].name; i++) {
        assert(i < MOST_OPTIONS);
        known[i] = (struct option){options[i].name, !options[i].flag, NULL,
                                   options[i].letter ?: NO_LETTER + i};
    }
    for (int result; (result = getopt_long(argc, argv, letters, known, NULL)) != -1;) {
        if (result == '?' || result == ':') {
            cli_bad_option(command, result, argv);
            return false;
        }
        int i = 0;
        while (known[i].name && known[i].val != result) {
            i++;
        }
        reason why;
        if (!take_option(&options[i], known[i].name ? optarg : argv[optind - 1], &why)) {
            cli_misuse(command, "%s", why.text);
            return false;
        }
    }
    return true;
}

void cli_print_json(json_t *report) {
    json_dumpf(report, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(report);
}

void cli_print_wrapped(const char *label, const char *text) {
    int indent = printf("%s", label), column = indent;
    while (*text) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > PAGE_WIDTH) {
            column = printf("\n%*s", indent, "") - 1;
        }
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        column = *text == '\n' ? PAGE_WIDTH : column;
        text += *text != '\0';
    }
    putchar('\n');
}

int launch_other_program(const char *name, int argc, char **argv, const char *extra) {
    file_path program = program_path(name);
    char **arguments = NEW_ARRAY(char *, argc + 2);
    memcpy(arguments, argv, (size_t)argc * sizeof *argv);
    arguments[0] = program.text;
    arguments[argc] = (char *)extra;
    reason why;
    if (file_exists(program.text)) {
        program_replace(arguments, &why);
    } else {
        reason_set(&why, "This needs %s, which is not there. On Debian, install the package %s.",
                   program.text, name);
    }
    free(arguments);
    return cli_fail(&why);
}
