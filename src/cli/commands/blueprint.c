// starjar blueprint: turns a design into a share code, and back.
#include "factory/blueprint.h"
#include "base/text.h"
#include "challenge/book.h"
#include "cli/cli.h"
#include "cli/design_file.h"
#include "factory/share_code.h"

#include <getopt.h>

extern const cli_command cli_command_blueprint;

typedef struct {
    bool encoding, json;
    const char *path;
    const char **packs; // an stb_ds array
} blueprint_request;

static int parse(int argc, char **argv, blueprint_request *request) {
    static const struct option options[] = {
        {"json", no_argument, NULL, 'j'}, {"pack", required_argument, NULL, 'p'}, {0}};
    const cli_command *command = &cli_command_blueprint;
    for (int option; (option = getopt_long(argc, argv, ":", options, NULL)) != -1;) {
        if (option == 'j') {
            request->json = true;
        } else if (option == 'p') {
            arrput(request->packs, optarg);
        } else {
            return cli_bad_option(command, option, argv);
        }
    }
    const char *action = optind < argc ? argv[optind] : "";
    request->encoding = text_equal(action, "encode");
    if (!request->encoding && !text_equal(action, "decode")) {
        return cli_misuse(command, "Say encode or decode first.");
    }
    if (optind != argc - 2) {
        return cli_misuse(command, "Give one design: a file holding JSON or a share code, or - "
                                   "for standard input.");
    }
    request->path = argv[optind + 1];
    if (strlen(request->path) > 24 && text_starts_with(request->path, "SJ1e")) {
        return cli_misuse(command, "Put the share code in a file, or pipe it in and give -.");
    }
    return 0;
}

static void print_code(const json_t *root, bool as_json) {
    char *json = json_dumps(root, JSON_COMPACT);
    char *code = share_code_encode(json);
    if (as_json) {
        cli_print_json(json_pack("{s:s}", "code", code));
    } else {
        puts(code);
    }
    free(code);
    free(json);
}

static void print_design(json_t *root, bool on_one_line) {
    if (on_one_line) {
        cli_print_json(json_incref(root));
    } else {
        char *text = blueprint_lay_out(root);
        fputs(text, stdout);
        free(text);
    }
}

static int run(int argc, char **argv) {
    blueprint_request request = {0};
    int status = parse(argc, argv, &request);
    if (status == 0) {
        reason why;
        content *data = puzzle_book_tool_content(request.packs, LENGTH(request.packs), &why);
        json_t *root = data ? design_file_read_json(data, request.path, &why) : NULL;
        if (!root) {
            status = cli_fail(&why);
        } else if (request.encoding) {
            print_code(root, request.json);
        } else {
            print_design(root, request.json);
        }
        json_decref(root);
        content_free(data);
    }
    arrfree(request.packs);
    return status;
}

const cli_command cli_command_blueprint = {
    "blueprint", "encode|decode DESIGN [--json] [--pack PATH]...",
    "Turns a design into a share code, or back into JSON.", run};
