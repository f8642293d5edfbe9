// starjar import: converts Stellar Magnate's data files to a content pack.
#include "packtools/import.h"
#include "cli/cli.h"

extern const cli_command cli_command_import;

// A path may hold anything, even bytes that JSON can't.
static reason printable(const char *path) {
    reason shown;
    reason_set(&shown, "%s", path);
    return shown;
}

static void print_json(const import_result *result, const char *path, const char *backup) {
    json_t *assumptions = json_array();
    for (int i = 0; i < LENGTH(result->assumptions); i++) {
        json_array_append_new(assumptions, json_string(result->assumptions[i]));
    }
    cli_print_json(json_pack("{s:s, s:s?, s:i, s:i, s:i, s:i, s:o}", "file", printable(path).text,
                             "backup", backup ? printable(backup).text : NULL, "locations",
                             result->locations, "commodities", result->commodities, "events",
                             result->events, "ships", result->ships, "assumptions", assumptions));
}

static void print_text(const import_result *result, const char *path, const char *backup) {
    printf("Wrote %s. Locations: %d, commodities: %d, events: %d, ships: %d.\n",
           printable(path).text, result->locations, result->commodities, result->events,
           result->ships);
    if (backup) {
        printf("The file that was there is now %s.\n", printable(backup).text);
    }
    for (int i = 0; i < LENGTH(result->assumptions); i++) {
        printf("%s- %s\n", i ? "" : "\nAssumed:\n", result->assumptions[i]);
    }
    printf("\nPlay it with: starjar --pack %s\n", printable(path).text);
}

static int save(import_result *result, const char *folder, bool json) {
    if (!result->text) {
        problems_print(&result->problems, stderr);
        fputs("starjar: Nothing was written.\n", stderr);
        return EXIT_BAD_INPUT;
    }
    reason why;
    const char *backup = NULL;
    const char *path = import_save(result, folder, &backup, &why);
    if (!path) {
        return cli_fail(&why);
    }
    (json ? print_json : print_text)(result, path, backup);
    return EXIT_SUCCESS;
}

static int run(int argc, char **argv) {
    const char *folder = "";
    bool json = false;
    const cli_option known[] = {{"output", 'o', .text = &folder}, {"json", .flag = &json}, {0}};
    if (!cli_parse(&cli_command_import, ":o:", known, argc, argv)) {
        return EXIT_USAGE;
    }
    if (optind == argc || !*folder) {
        return cli_misuse(&cli_command_import,
                          "Name the files to convert, and a folder for the pack.");
    }
    import_result result;
    import_files((const char *const *)argv + optind, argc - optind, &result);
    int status = save(&result, folder, json);
    import_result_free(&result);
    return status;
}

const cli_command cli_command_import = {"import", "FILE... -o DIR [--json]",
                                        "Converts Stellar Magnate's data files to a content pack.",
                                        run};
