// starjar challenges: lists the challenges, or sets out one of them.
#include "base/actions.h"
#include "base/text.h"
#include "challenge/records.h"
#include "cli/challenge_report.h"
#include "cli/design_file.h"
#include "factory/blueprint.h"

extern const cli_command cli_command_challenges;

static json_t *map_to_json(const content *data, const plot_def *map) {
    json_t *deposits = json_array();
    for (int i = 0; i < map->deposit_count; i++) {
        const deposit_def *deposit = &map->deposits[i];
        json_array_append_new(deposits,
                              json_pack("{ss si si si si}", "item", data->items[deposit->item].name,
                                        "x", deposit->x, "y", deposit->y, "width", deposit->width,
                                        "height", deposit->height));
    }
    json_t *rows = map->rules.ground ? json_array() : NULL;
    for (int y = 0; rows && y < map->height; y++) {
        json_array_append_new(rows,
                              json_stringn(map->rules.ground + y * map->width, (size_t)map->width));
    }
    return json_pack("{si si so so*}", "width", map->width, "height", map->height, "deposits",
                     deposits, "ground", rows);
}

static json_t *start_to_json(const content *data, const puzzle_def *puzzle) {
    factory_design start = puzzle_start(puzzle);
    json_t *root = design_to_json(data, &start);
    json_object_set_new(root, "challenge", json_string(puzzle->id));
    design_free(&start);
    return root;
}

static json_t *puzzle_to_json(const content *data, const puzzle_def *puzzle) {
    json_t *parts = json_array(), *recipes = json_array(), *hints = json_array();
    json_t *pars = json_array();
    for (int i = 0; i < puzzle->part_count; i++) {
        json_array_append_new(parts, json_string(data->machines[puzzle->parts[i]].name));
    }
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        if (puzzle_can_run(data, puzzle, id)) {
            json_array_append_new(recipes, json_string(data->recipes[id].name));
        }
    }
    for (int i = 0; i < puzzle->hint_count; i++) {
        json_array_append_new(hints, json_string(with_usual_keys(puzzle->hints[i]).text));
    }
    for (int i = 0; i < puzzle->par_count; i++) {
        json_t *par = scores_to_json(&puzzle->pars[i].scores);
        json_object_set_new(par, "name", json_string(puzzle->pars[i].name));
        json_array_append_new(pars, par);
    }
    return json_pack("{ss ss ss ss so so so so so so so so ss?}", "id", puzzle->id, "title",
                     puzzle->title, "difficulty", puzzle_difficulty_name(puzzle), "brief",
                     puzzle->brief, "targets",
                     challenge_rates_to_json(data, puzzle->targets, puzzle->target_count), "limits",
                     challenge_limits_to_json(puzzle), "map", map_to_json(data, &puzzle->map),
                     "parts", parts, "recipes", recipes, "start", start_to_json(data, puzzle),
                     "par", pars, "hints", hints, "rule", plot_rule_name(data, &puzzle->map.rules));
}

static void list_json(const puzzle_book *book) {
    json_t *list = json_array();
    for (int i = 0; i < LENGTH(book->challenges); i++) {
        json_array_append_new(list, puzzle_to_json(book->data, &book->challenges[i]));
    }
    cli_print_json(json_pack("{so si}", "challenges", list, "version", book->version));
}

// A file that can't be read is reported, and the list goes on without it.
static bool is_solved(const puzzle_book *book, const puzzle_def *puzzle) {
    puzzle_records records;
    reason why;
    if (!records_open(&records, book, puzzle, NULL, &why)) {
        cli_fail(&why);
    }
    bool solved = records_solved(&records);
    records_close(&records);
    return solved;
}

static void list_text(const puzzle_book *book) {
    printf("  %-17s %-9s %s\n", "Challenge", "Level", "A minute");
    for (int i = 0; i < LENGTH(book->challenges); i++) {
        const puzzle_def *puzzle = &book->challenges[i];
        printf("%c %-17s %-9s %s", is_solved(book, puzzle) ? '*' : ' ', puzzle->id,
               puzzle_difficulty_name(puzzle), puzzle_describe_targets(book->data, puzzle).text);
        for (int n = 0; n < puzzle->map.rules.count; n++) {
            printf(" (%s)", book->data->rules[puzzle->map.rules.ids[n]].title);
        }
        putchar('\n');
    }
    printf("\nA * marks one that you have solved in the game. Workshop version %d.\n"
           "starjar challenges ID sets one out. Any date has a puzzle too, as daily-YYYY-MM-DD.\n",
           book->version);
}

static void print_map(const content *data, const puzzle_def *puzzle) {
    printf("Map       %d by %d\n", puzzle->map.width, puzzle->map.height);
    const plot_rules *rules = &puzzle->map.rules;
    for (int y = 0; rules->ground && y < rules->height; y++) {
        printf("          %.*s\n", rules->width, rules->ground + y * rules->width);
    }
    if (rules->ground) {
        puts("Ground    . open, = landing pad, # rock, _ vacuum, ~ gap, % hedge");
    }
    for (int i = 0; i < rules->count; i++) {
        const rule_def *rule = &data->rules[rules->ids[i]];
        char words[512];
        text_format(words, sizeof words, "%s: %s", rule->title, rule->about);
        cli_print_wrapped("Rule      ", words);
    }
    for (int i = 0; i < puzzle->map.deposit_count; i++) {
        const deposit_def *deposit = &puzzle->map.deposits[i];
        printf("Deposit   %s from %d,%d to %d,%d\n", data->items[deposit->item].name, deposit->x,
               deposit->y, deposit->x + deposit->width - 1, deposit->y + deposit->height - 1);
    }
    int track = 0;
    for (int i = 0; i < puzzle->fixed_count; i++) {
        const factory_part *part = &puzzle->fixed[i];
        if (data->machines[part->type].kind == PART_TRACK) {
            track++;
            continue;
        }
        printf("Fixed     %s at %d,%d%s%s\n", data->machines[part->type].name, part->x, part->y,
               part->item == NO_ID ? "" : ", of ",
               part->item == NO_ID ? "" : data->items[part->item].name);
    }
    if (track) {
        printf("Fixed     %d tiles of track\n", track);
    }
    if (puzzle->caps.power_capped) {
        printf("Cap       %d free power\n", puzzle->caps.power);
    }
    for (int i = 0; i < puzzle->caps.supply_count; i++) {
        printf("Cap       %d %s a minute\n", puzzle->caps.supplies[i].count,
               data->items[puzzle->caps.supplies[i].item].name);
    }
}

static void print_offer(const content *data, const puzzle_def *puzzle) {
    char names[2048] = "";
    for (int i = 0; i < puzzle->part_count; i++) {
        text_append(names, sizeof names, "%s ", data->machines[puzzle->parts[i]].name);
    }
    cli_print_wrapped("Parts     ", names);
    names[0] = '\0';
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        if (puzzle_can_run(data, puzzle, id)) {
            text_append(names, sizeof names, "%s ", data->recipes[id].name);
        }
    }
    cli_print_wrapped("Recipes   ", names);
}

static void print_puzzle(const content *data, const puzzle_def *puzzle, bool hints) {
    printf("%s (%s)\n\n", puzzle->title, puzzle_difficulty_name(puzzle));
    cli_print_wrapped("", puzzle->brief);
    putchar('\n');
    cli_print_wrapped("A minute  ", puzzle_describe_targets(data, puzzle).text);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        if (puzzle->limits[kind]) {
            printf("%-9s at most %s\n", score_title(kind),
                   score_format(kind, fraction_of(puzzle->limits[kind], 1)).text);
        }
    }
    print_map(data, puzzle);
    print_offer(data, puzzle);
    for (int i = 0; i < puzzle->par_count; i++) {
        printf("Par       %s:", puzzle->pars[i].name);
        for (score_kind kind = 0; kind < SCORE_BALANCED; kind++) {
            printf("%s %s %s", kind ? "," : "", score_name(kind),
                   score_format(kind, puzzle->pars[i].scores.of[kind]).text);
        }
        putchar('\n');
    }
    for (int i = 0; hints && i < puzzle->hint_count; i++) {
        cli_print_wrapped("Hint      ", with_usual_keys(puzzle->hints[i]).text);
    }
    printf("\nstarjar challenges %s --start > mine.json gives a design to build on.\n"
           "starjar measure mine.json --challenge %s scores it.\n",
           puzzle->id, puzzle->id);
}

static void print_start(const content *data, const puzzle_def *puzzle) {
    json_t *root = start_to_json(data, puzzle);
    char *text = blueprint_lay_out(root);
    fputs(text, stdout);
    free(text);
    json_decref(root);
}

static int run(int argc, char **argv) {
    bool json = false, start = false, hints = false;
    const cli_option known[] = {
        {"json", .flag = &json}, {"start", .flag = &start}, {"hints", .flag = &hints}, {0}};
    if (!cli_parse(&cli_command_challenges, ":", known, argc, argv)) {
        return EXIT_USAGE;
    }
    const char *id = argv[optind];
    if (argc - optind > 1 || (!id && (start || hints))) {
        return cli_misuse(&cli_command_challenges, "Name one challenge.");
    }
    reason why;
    puzzle_book *book = puzzle_book_load(NULL, &why);
    const puzzle_def *puzzle = book && id ? challenge_argument(book, id, true, &why) : NULL;
    int status = EXIT_SUCCESS;
    if (!book || (id && !puzzle)) {
        status = cli_fail(&why);
    } else if (!puzzle) {
        (json ? list_json : list_text)(book);
    } else if (start) {
        print_start(book->data, puzzle);
    } else if (json) {
        cli_print_json(puzzle_to_json(book->data, puzzle));
    } else {
        print_puzzle(book->data, puzzle, hints);
    }
    puzzle_book_free(book);
    return status;
}

const cli_command cli_command_challenges = {"challenges", "[ID [--hints] [--start]] [--json]",
                                            "Lists the challenges, or sets out one of them.", run};
