// `starjar bot`: plays a new career, and reports on its pace.
#include "bot/bot.h"
#include "platform/files.h"

#include "base/format.h"
#include "base/text.h"
#include "cli/launch.h"
#include "host/host.h"

#include <errno.h>
#include <math.h>

extern const cli_command cli_command_bot;

enum { MOST_HOURS = 1000, MOST_RUNS = 100, SAVE_EVERY_MESSAGES = 20000 };

typedef struct {
    world_options world;
    bot_strategy strategy;
    int64_t seconds;
    int64_t runs;
    const char *handicap; // of each run after the first
    const char *transcript;
    bool json;
} bot_options;

typedef struct {
    host *game;
    FILE *transcript; // may be NULL
    int64_t messages;
} hosted_bot;

// Nobody waits on a bot's answers, so its save is written in large batches.
static json_t *answer(void *context, const json_t *message) {
    hosted_bot *self = context;
    if (++self->messages % SAVE_EVERY_MESSAGES == 0) {
        host_save(self->game);
    }
    if (self->transcript) {
        json_dumpf(message, self->transcript, JSON_COMPACT);
        fputc('\n', self->transcript);
    }
    return session_answer(&self->game->session, message);
}

static int refuse_strategy(void) {
    char names[200] = "";
    for (const bot_strategy *known = bot_strategies; known->name; known++) {
        const char *before = known == bot_strategies ? "" : known[1].name ? ", " : " or ";
        text_append(names, sizeof names, "%s%s", before, known->name);
    }
    return cli_misuse(&cli_command_bot, "--strategy must be %s.", names);
}

static int refuse_habit(const char *word) {
    char names[200] = "";
    for (int habit = 0; habit < HABIT_COUNT; habit++) {
        text_append(names, sizeof names, "%s%s", habit ? "," : "", bot_habit_names[habit]);
    }
    return cli_misuse(&cli_command_bot, "--without takes any of %s; not \"%s\".", names, word);
}

static int read_habits(const char *list, bool without[HABIT_COUNT]) {
    while (*list) {
        char word[64];
        size_t length = strcspn(list, ",");
        text_format(word, sizeof word, "%.*s", (int)length, list);
        int habit = 0;
        while (habit < HABIT_COUNT && !text_same_name(bot_habit_names[habit], word)) {
            habit++;
        }
        if (habit == HABIT_COUNT) {
            return refuse_habit(word);
        }
        without[habit] = true;
        list += length + (list[length] == ',');
    }
    return 0;
}

static int64_t seconds_in(const char *hours) {
    char *end = NULL;
    double value = strtod(hours, &end);
    return !*end && value > 0 && value <= MOST_HOURS ? MAX(llround(value * 3600), 1) : 0;
}

static int read_options(int argc, char **argv, bot_options *out) {
    const char *strategy = "", *hours = "", *without = "", *perks = "", *runs = "1";
    const cli_option known[] = {
        WORLD_OPTIONS(&out->world),    {"strategy", .text = &strategy},
        {"hours", .text = &hours},     {"transcript", .text = &out->transcript},
        {"without", .text = &without}, {"perks", .text = &perks},
        {"runs", .text = &runs},       {"handicap", .text = &out->handicap},
        {"json", .flag = &out->json},  {0}};
    if (!cli_parse(&cli_command_bot, ":", known, argc, argv)) {
        return EXIT_USAGE;
    }
    const bot_strategy *found = bot_find_strategy(strategy);
    out->seconds = seconds_in(hours);
    if (optind < argc) {
        return cli_misuse(&cli_command_bot, "%s is not an option.", argv[optind]);
    }
    if (!found) {
        return refuse_strategy();
    }
    out->strategy = *found;
    out->strategy.perks = perks;
    if (!text_to_int(runs, &out->runs) || out->runs < 1 || out->runs > MOST_RUNS) {
        return cli_misuse(&cli_command_bot, "--runs must be a whole number from 1 to %d.",
                          MOST_RUNS);
    }
    if (out->handicap && out->runs == 1) {
        return cli_misuse(
            &cli_command_bot,
            "--handicap is for the runs after the first, so it needs --runs 2 or more.");
    }
    return out->seconds
               ? read_habits(without, out->strategy.without)
               : cli_misuse(&cli_command_bot, "--hours must be a number above 0 and at most %d.",
                            MOST_HOURS);
}

// The first run in full, and then a line for each.
static void print_report(const bot_report *runs, uint64_t seed, bool json) {
    if (json) {
        json_t *root = bot_report_to_json(runs);
        json_object_set_new(root, "runs", bot_runs_to_json(runs));
        json_object_set_new(root, "seed", json_string(format_digits(seed).text));
        cli_print_json(root);
    } else {
        printf("Seed %" PRIu64 ": ", seed);
        bot_report_print(runs, stdout);
        if (LENGTH(runs) > 1) {
            bot_runs_print(runs, stdout);
        }
    }
}

// Each has the whole of --hours, and one that is not finished is the last.
static bool play_runs(bot_link link, const bot_options *options, bot_report **runs, reason *why) {
    do {
        bot_report report;
        if ((*runs && !bot_start_run(link, options->handicap, why)) ||
            !bot_play(&options->strategy, link, options->seconds, &report, why)) {
            return false;
        }
        arrput(*runs, report);
    } while (LENGTH(*runs) < options->runs && arrlast(*runs).finished);
    return true;
}

static bool play(hosted_bot *hosted, const bot_options *options, bot_report **runs, reason *why) {
    if (!hosted->game->is_new) {
        return REFUSE(why, "%s already holds a career. A bot needs a new save.",
                      options->world.host.path);
    }
    if (!bot_check_perks(hosted->game->career.game->content, options->strategy.perks, why)) {
        return false;
    }
    if (options->handicap &&
        content_find_handicap(hosted->game->career.content, options->handicap, why) == NO_ID) {
        return false;
    }
    hosted->transcript =
        options->transcript ? file_open(options->transcript, FILE_TO_CREATE) : NULL;
    if (options->transcript && !hosted->transcript) {
        return REFUSE(why, "%s can't be made: %s.", options->transcript, strerror(errno));
    }
    bool played = play_runs((bot_link){hosted, answer}, options, runs, why);
    bool lost = hosted->transcript && (ferror(hosted->transcript) | fclose(hosted->transcript));
    return played &&
           (!lost || REFUSE(why, "%s can't be written: %s.", options->transcript, strerror(errno)));
}

static int run(int argc, char **argv) {
    bot_options options = {0};
    int status = read_options(argc, argv, &options);
    if (status) {
        return status;
    }
    reason why;
    options.world.host.notes = stderr;
    hosted_bot hosted = {script_host_open(&options.world.host, &why)};
    if (!hosted.game) {
        return cli_fail(&why);
    }
    uint64_t seed = hosted.game->career.game->seed;
    bot_report *runs = NULL;
    bool played = play(&hosted, &options, &runs, &why);
    bool saved = script_host_close(hosted.game, played ? &why : NULL);
    if (played && saved) {
        print_report(runs, seed, options.json);
    }
    EACH(report, runs) {
        bot_report_free(report);
    }
    arrfree(runs);
    return played && saved ? EXIT_SUCCESS : cli_fail(&why);
}

const cli_command cli_command_bot = {
    "bot",
    "--strategy NAME --hours H [--seed N] [--save FILE] [--pack PATH]... [--transcript FILE] "
    "[--without LIST] [--perks NAME,...] [--runs N] [--handicap NAME] [--json]",
    "Plays a career by a strategy, such as mixed or guided, and reports its pace.", run};
