// starjar lint: checks content packs.
#include "packtools/lint.h"
#include "base/text.h"
#include "cli/cli.h"
#include "platform/console.h"

extern const cli_command cli_command_lint;

static bool confirms(const unknown_type *type) {
    reason question;
    reason_set(&question, "Is '%s' a new commodity type? Yes lists it in this file.", type->name);
    fprintf(stderr, "%s [y/N] ", problem_describe(&(problem){type->first_use, question.text}).text);
    char answer[8] = "";
    size_t length = 0;
    int typed = getchar();
    for (; typed != EOF && typed != '\n'; typed = getchar()) {
        if (typed != '\r' && length < sizeof answer - 1) {
            answer[length++] = (char)typed;
        }
    }
    if (typed == EOF) {
        fputc('\n', stderr);
    }
    return text_same_name(answer, "y") || text_same_name(answer, "yes");
}

// Whether any file changed.
static bool ask_about_types(const lint_report *report) {
    bool changed = false;
    for (int i = 0; i < LENGTH(report->unknown_types) && !feof(stdin); i++) {
        reason why;
        if (!confirms(&report->unknown_types[i])) {
            continue;
        }
        if (lint_declare_type(&report->unknown_types[i], &why)) {
            changed = true;
        } else {
            cli_fail(&why);
        }
    }
    return changed;
}

static void print_json(const lint_report *report) {
    json_t *problems = json_array();
    for (int i = 0; i < LENGTH(report->problems.items); i++) {
        const problem *found = &report->problems.items[i];
        json_array_append_new(problems, json_pack("{s:s, s:i, s:i, s:s}", "file", found->place.path,
                                                  "line", found->place.line, "column",
                                                  found->place.column, "message", found->message));
    }
    cli_print_json(json_pack("{s:b, s:i, s:o, s:b}", "ok", !problem_count(&report->problems),
                             "files", report->file_count, "problems", problems, "more",
                             report->problems.dropped > 0));
}

static void print_text(const lint_report *report) {
    int count = LENGTH(report->problems.items);
    const char *files = report->file_count == 1 ? "file" : "files";
    if (count) {
        problems_print(&report->problems, stderr);
        fprintf(stderr, "%s%d problem%s in %d %s.\n", report->problems.dropped ? "Over " : "",
                count, count == 1 ? "" : "s", report->file_count, files);
    } else {
        printf("No problems in %d %s.\n", report->file_count, files);
    }
}

static int run(int argc, char **argv) {
    bool json = false, layouts = false;
    if (!cli_parse(&cli_command_lint, ":",
                   (cli_option[]){{"json", .flag = &json}, {"layouts", .flag = &layouts}, {0}},
                   argc, argv)) {
        return EXIT_USAGE;
    }
    if (optind == argc) {
        return cli_misuse(&cli_command_lint, "Name a pack to check: a file or a folder.");
    }
    if (json && layouts) {
        return cli_misuse(&cli_command_lint, "--layouts lists them as text, so leave out --json.");
    }
    const char *const *paths = (const char *const *)argv + optind;
    lint_report report;
    lint_packs(paths, argc - optind, &report);
    if (!json && console_is_terminal(stdin) && console_is_terminal(stderr) &&
        ask_about_types(&report)) {
        lint_report_free(&report);
        lint_packs(paths, argc - optind, &report);
    }
    for (int i = 0; layouts && i < LENGTH(report.layouts); i++) {
        puts(report.layouts[i]);
    }
    (json ? print_json : print_text)(&report);
    int status = problem_count(&report.problems) ? EXIT_BAD_INPUT : EXIT_SUCCESS;
    lint_report_free(&report);
    return status;
}

const cli_command cli_command_lint = {
    "lint", "PATH... [--json | --layouts]",
    "Checks content packs, as laid over the base game in this order.", run};
