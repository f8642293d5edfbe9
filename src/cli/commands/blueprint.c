// starjar blueprint: turns a design into a share code and back, or into a picture.
#include "cli/design_file.h"
#include "factory/share_code.h"

extern const cli_command cli_command_blueprint;

static void print_code(json_t *root, bool as_json) {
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

static int convert(const blueprint_request *request) {
    reason why;
    design_file file;
    bool read = design_file_open(&file, request->path, request->challenge, request->packs, &why);
    json_t *root = read ? design_parse(file.document.text, &why) : NULL; // as it was written
    if (root && request->challenge) {
        json_object_set_new(root, "challenge", json_string(file.rules.puzzle->id));
    }
    if (root) {
        (request->action == BLUEPRINT_ENCODE ? print_code : print_design)(root, request->json);
    }
    read = root;
    json_decref(root);
    design_file_close(&file);
    return read ? 0 : cli_fail(&why);
}

static int run(int argc, char **argv) {
    blueprint_request request;
    int status = blueprint_request_parse(&request, &cli_command_blueprint, argc, argv);
    if (status == 0) {
        status = request.action == BLUEPRINT_RENDER
                     ? launch_other_program("starjar-render", argc, argv, NULL)
                     : convert(&request);
    }
    arrfree(request.packs);
    return status;
}

const cli_command cli_command_blueprint = {
    "blueprint", BLUEPRINT_ARGUMENTS,
    "Turns a design into a share code, back into JSON, or into a picture with its scores.", run};
