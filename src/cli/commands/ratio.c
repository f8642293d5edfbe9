// starjar ratio: the machines that make an item at a given rate.
#include "base/text.h"
#include "challenge/book.h"
#include "cli/cli.h"
#include "cli/ratio_report.h"
#include "ratio/exact.h"

extern const cli_command cli_command_ratio;

typedef struct {
    const char **operands, **packs, **machines, **raws, **without; // growable arrays
    const char *recipes, *belt;
    ratio_goal goal;
    int yield; // 0 unless it is given
    bool json;
} options;

static bool read_goal(const char *name, void *into, reason *why) {
    static const char *const names[] = {"surplus", "raw", "machines", "waste"};
    for (int goal = 0; goal < COUNT_OF(names); goal++) {
        if (text_same_name(name, names[goal])) {
            *(ratio_goal *)into = (ratio_goal)goal;
            return true;
        }
    }
    return REFUSE(why, "--least takes waste, surplus, raw or machines.");
}

static bool read_yield(const char *typed, void *into, reason *why) {
    char *end;
    long percent = strtol(typed, &end, 10);
    if (percent < 1 || percent > FULL_YIELD || (*end && !text_equal(end, "%"))) {
        return REFUSE(why, "--yield takes a whole percentage from 1 to 100, not %s.", typed);
    }
    *(int *)into = (int)percent;
    return true;
}

static int read_options(int argc, char **argv, options *out) {
    const cli_option known[] = {{"recipes", .text = &out->recipes},
                                {"pack", .list = &out->packs},
                                {"machine", .list = &out->machines},
                                {"belt", .text = &out->belt},
                                {"least", .read = read_goal, &out->goal},
                                {"yield", .read = read_yield, &out->yield},
                                {"raw", .list = &out->raws},
                                {"without", .list = &out->without},
                                {"json", .flag = &out->json},
                                {.list = &out->operands}};
    // Digits are listed so that -5 is taken for a rate, and is refused as one.
    if (!cli_parse(&cli_command_ratio, "-:0::1::2::3::4::5::6::7::8::9::", known, argc, argv)) {
        return EXIT_USAGE;
    }
    for (int i = optind; i < argc; i++) {
        arrput(out->operands, argv[i]);
    }
    if (LENGTH(out->operands) != 2) {
        return cli_misuse(&cli_command_ratio, "Give an item and a rate, as in: circuit 45/2");
    }
    if (out->recipes && out->yield) {
        return cli_misuse(&cli_command_ratio,
                          "--yield is for the game's world rules, which --recipes leaves out.");
    }
    if (out->recipes && out->packs) {
        return cli_misuse(
            &cli_command_ratio,
            "--pack adds to the game's recipes and --recipes replaces them. Use one.");
    }
    return EXIT_SUCCESS;
}

static bool load_book(ratio_book *book, const options *given, reason *why) {
    if (given->recipes) {
        return ratio_book_read(book, given->recipes, why);
    }
    content *data = puzzle_book_tool_content(given->packs, LENGTH(given->packs), why);
    if (!data) {
        return false;
    }
    ratio_book_add_content(book, data);
    ratio_book_apply_rules(book, data, NULL, given->yield ?: FULL_YIELD);
    content_free(data);
    return true;
}

static bool use_belt(ratio_book *book, const char *typed, reason *why) {
    ratio_belt belt = {"belt"};
    if (!yaml_number(&(yaml_node){.kind = YAML_TEXT, .text = typed}, &belt.per_minute, why) ||
        belt.per_minute.numerator <= 0) {
        return REFUSE(why, "--belt takes the items a minute that one belt carries, not %s.", typed);
    }
    arrfree(book->belts);
    arrput(book->belts, belt);
    return true;
}

static bool read_rate(mpq_t rate, const char *typed, reason *why) {
    if (!exact_parse(rate, typed, why)) {
        return REFUSE(why, "PER_MINUTE: %s A rate looks like 30, 22.5 or 45/2.", why->text);
    }
    return mpq_sgn(rate) > 0 || REFUSE(why, "PER_MINUTE must be more than 0, not %s.", typed);
}

static bool find_machines(const ratio_book *book, const options *given, int *out, reason *why) {
    for (int i = 0; i < LENGTH(given->machines); i++) {
        out[i] = ratio_find_machine(book, given->machines[i], why);
        if (out[i] == NO_ID) {
            return false;
        }
    }
    return true;
}

// ITEM or ITEM=WEIGHT.
static bool read_raw(const ratio_book *book, const char *typed, ratio_raw *out, reason *why) {
    *out = (ratio_raw){ratio_find_item(book, typed, why), {1, 1}};
    const char *sign = strrchr(typed, '=');
    if (out->item != NO_ID || !sign) {
        return out->item != NO_ID;
    }
    if (!yaml_number(&(yaml_node){.kind = YAML_TEXT, .text = sign + 1}, &out->weight, why) ||
        out->weight.numerator < 0) {
        return REFUSE(why, "--raw takes a weight of 0 or more, as in water=0.1, not %s.", typed);
    }
    char name[RATIO_MAX_NAME_BYTES + 1];
    text_format(name, sizeof name, "%.*s", (int)(sign - typed), typed);
    out->item = ratio_find_item(book, name, why);
    return out->item != NO_ID;
}

static bool read_supply(const ratio_book *book, const options *given, ratio_raw *raws,
                        bool *without, reason *why) {
    bool read = true;
    for (int i = 0; read && i < LENGTH(given->raws); i++) {
        read = read_raw(book, given->raws[i], &raws[i], why);
    }
    for (int i = 0; read && i < LENGTH(given->without); i++) {
        read = ratio_mark_recipes(book, given->without[i], without, why);
    }
    return read;
}

static bool answer(const ratio_book *book, const options *given, const mpq_t rate, reason *why) {
    int *machines = NEW_ARRAY(int, LENGTH(given->machines));
    ratio_raw *raws = NEW_ARRAY(ratio_raw, LENGTH(given->raws));
    bool *without = NEW_ARRAY(bool, LENGTH(book->recipes));
    ratio_request request = {.item = ratio_find_item(book, given->operands[0], why),
                             .rate = rate,
                             .goal = given->goal,
                             .machines = machines,
                             .machine_count = LENGTH(given->machines),
                             .raws = raws,
                             .raw_count = LENGTH(given->raws),
                             .without = without};
    bool understood = request.item != NO_ID && find_machines(book, given, machines, why) &&
                      read_supply(book, given, raws, without, why);
    ratio_plan *plan = understood ? ratio_solve(book, &request, why) : NULL;
    bool solved = plan != NULL;
    if (solved) {
        (given->json ? ratio_print_json : ratio_print_text)(book, &request, plan);
    } else if (given->recipes) {
        reason_set(why, "%s: %s", given->recipes, why->text);
    }
    ratio_plan_free(plan);
    free(machines);
    free(raws);
    free(without);
    return solved;
}

static int calculate(const options *given) {
    assert(given->operands);
    reason why;
    ratio_book book = {0};
    mpq_t rate;
    mpq_init(rate);
    bool done = read_rate(rate, given->operands[1], &why) && load_book(&book, given, &why) &&
                (!given->belt || use_belt(&book, given->belt, &why)) &&
                answer(&book, given, rate, &why);
    mpq_clear(rate);
    ratio_book_free(&book);
    return done ? EXIT_SUCCESS : cli_fail(&why);
}

static int run(int argc, char **argv) {
    options given = {.goal = RATIO_LEAST_WASTE};
    int status = read_options(argc, argv, &given);
    if (status == EXIT_SUCCESS) {
        status = calculate(&given);
    }
    arrfree(given.operands);
    arrfree(given.packs);
    arrfree(given.machines);
    arrfree(given.raws);
    arrfree(given.without);
    return status;
}

const cli_command cli_command_ratio = {
    "ratio",
    "ITEM PER_MINUTE [--recipes FILE | --pack PATH...] [--machine NAME]...\n"
    "        [--raw ITEM[=WEIGHT]]... [--without RECIPE]... [--belt PER_MINUTE]\n"
    "        [--least waste|surplus|raw|machines] [--yield PERCENT] [--json]",
    "Works out the machines, raw input, belts and power for a rate.", run};
