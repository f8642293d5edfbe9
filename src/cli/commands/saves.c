// `starjar saves`: what the title screen's Saves page does, from the command line.
#include "cli/cli.h"
#include "host/save_folder.h"
#include "platform/clock.h"
#include "platform/paths.h"
#include "protocol/wire.h"
#include "store/backups.h"

extern const cli_command cli_command_saves;

// Each action adds a row for every file that it found or made.
static void add_row(json_t *rows, const char *path, int64_t time_ms) {
    file_path printable;
    text_printable(printable.text, sizeof printable.text, path);
    json_t *row = wire_append_object(rows);
    wire_put_text(row, "name", path_stem(printable.text).text);
    wire_put_text(row, "path", printable.text);
    wire_put_int(row, "time", time_ms / 1000);
    wire_put_int(row, "bytes", file_inspect(path).bytes);
}

static bool list(char **arguments, json_t *rows, reason *why) {
    (void)arguments;
    listed_save *saves = save_folder_list();
    for (int i = 0; i < LENGTH(saves); i++) {
        add_row(rows, saves[i].path.text, saves[i].played_ms);
    }
    arrfree(saves);
    return save_folder_path(&(file_path){""}, why);
}

static bool list_backups(char **arguments, json_t *rows, reason *why) {
    file_path path;
    if (!save_folder_find(arguments[0], &path, why)) {
        return false;
    }
    backup *kept = backups_list(path.text);
    for (int i = 0; i < LENGTH(kept); i++) {
        add_row(rows, kept[i].path.text, kept[i].made_ms);
    }
    arrfree(kept);
    return true;
}

static bool restore(char **arguments, json_t *rows, reason *why) {
    file_path path;
    if (!save_folder_find(arguments[0], &path, why)) {
        return false;
    }
    backup *kept = backups_list(path.text);
    int64_t number = 1;
    bool restored =
        (kept || REFUSE(why, "%s has no backups.", arguments[0])) &&
        (!arguments[1] ||
         (text_to_int(arguments[1], &number) && number >= 1 && number <= LENGTH(kept)) ||
         REFUSE(why, "Its backups are numbered from 1 to %d, so there is no %s.", LENGTH(kept),
                arguments[1])) &&
        backups_replace_save(path.text, kept[number - 1].path.text, clock_calendar_ms(), why);
    if (restored) {
        add_row(rows, path.text, kept[number - 1].made_ms);
    }
    arrfree(kept);
    return restored;
}

static bool export_to(char **arguments, json_t *rows, reason *why) {
    file_path path;
    file_path written;
    if (!save_folder_find(arguments[0], &path, why) ||
        !save_folder_export(path.text, arguments[1], &written, why)) {
        return false;
    }
    add_row(rows, written.text, clock_calendar_ms());
    return true;
}

static bool import_from(char **arguments, json_t *rows, reason *why) {
    file_path written;
    if (!save_folder_import(arguments[0], &written, why)) {
        return false;
    }
    add_row(rows, written.text, clock_calendar_ms());
    return true;
}

typedef struct {
    const char *name;
    int least, most; // arguments
    bool (*run)(char **arguments, json_t *rows, reason *why);
    const char *done; // printed before the file's path; NULL for a numbered list
} saves_action;

static const saves_action actions[] = {
    {"list", 0, 0, list},
    {"backups", 1, 1, list_backups},
    {"restore", 1, 2, restore, "Restored"},
    {"export", 2, 2, export_to, "Exported to"},
    {"import", 1, 1, import_from, "Imported as"},
};

static void print_rows(const saves_action *action, const json_t *rows) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (action->done) {
            printf("%s %s\n", action->done, wire_text(row, "path"));
        } else {
            printf("%2zu  %s  %6" PRId64 " kB  %s\n", i + 1,
                   date_local(wire_int(row, "time") * 1000).text, wire_int(row, "bytes") / 1000,
                   wire_text(row, "name"));
        }
    }
    if (json_array_size(rows) == 0) {
        puts("There are none yet.");
    }
}

static int perform(const saves_action *action, char **arguments, bool json) {
    reason why;
    json_t *report = json_object();
    json_t *rows = wire_put_list(report, "saves");
    bool done = action->run(arguments, rows, &why);
    if (done && json) {
        cli_print_json(json_incref(report));
    } else if (done) {
        print_rows(action, rows);
    }
    json_decref(report);
    return done ? EXIT_SUCCESS : cli_fail(&why);
}

static int run(int argc, char **argv) {
    bool json = false;
    if (!cli_parse(&cli_command_saves, ":", (cli_option[]){{"json", .flag = &json}, {0}}, argc,
                   argv)) {
        return EXIT_USAGE;
    }
    const char *name = optind < argc ? argv[optind++] : "list";
    for (const saves_action *action = actions; action < actions + COUNT_OF(actions); action++) {
        if (text_equal(action->name, name)) {
            return argc - optind >= action->least && argc - optind <= action->most
                       ? perform(action, argv + optind, json)
                       : cli_misuse(&cli_command_saves, "Too %s arguments for %s.",
                                    argc - optind > action->most ? "many" : "few", name);
        }
    }
    return cli_misuse(&cli_command_saves, "There is no action %s.", name);
}

const cli_command cli_command_saves = {
    "saves",
    "list | backups CAREER | restore CAREER [NUMBER] | export CAREER FILE | import FILE [--json]",
    "Lists careers and their backups, goes back to a backup, and copies a career out or in.", run};
