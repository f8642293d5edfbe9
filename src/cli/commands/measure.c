// starjar measure: runs a design on the test bench.
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/challenge_report.h"
#include "cli/cli.h"
#include "cli/design_file.h"
#include "factory/analysis.h"
#include "factory/bench.h"

// What `starjar measure` prints for people.

enum { SHORT_LIST = 20, SHORT_BOTTLENECKS = 5 };

// 20, 22.5, or 13.33 (40/3).
static formatted rate_text(fraction rate) {
    formatted out = fraction_decimal(rate);
    if (100 % rate.denominator) {
        text_append(out.text, sizeof out.text, " (%s)", fraction_exact(rate).text);
    }
    return out;
}

// Only what is truly full or idle shows as 100% or 0%.
static int percent(fraction share) {
    int rounded = (int)fraction_scaled(share, 100);
    return share.numerator <= 0 || share.numerator >= share.denominator ? rounded
                                                                        : CLAMP_TO(rounded, 1, 99);
}

static formatted place_text(floor_tile at) {
    formatted out;
    text_format(out.text, sizeof out.text, "%d,%d", at.x, at.y);
    return out;
}

static void print_left_out(int count) {
    if (count > 0) {
        printf("  ... and %d more; --all lists them.\n", count);
    }
}

static void print_rates(const content *data, const item_rate *rates) {
    for (int i = 0; i < LENGTH(rates); i++) {
        printf("%s%s %s", i ? ", " : "", rate_text(rates[i].rate).text,
               data->items[rates[i].item].name);
    }
    puts(rates ? "" : "nothing");
}

static void print_products(const content *data, const factory_analysis *analysis) {
    puts("Delivered a minute");
    bool any = false;
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        const item_report *item = &analysis->items[i];
        if (!item->ceiling.numerator) {
            continue;
        }
        fraction total = fraction_add(item->delivered, item->estimated);
        printf("  %-20s %s%s, of a possible %s\n", data->items[item->item].name,
               item->estimated.numerator ? "about " : "",
               (item->estimated.numerator ? fraction_decimal(total) : rate_text(total)).text,
               fraction_decimal(item->ceiling).text);
        any = true;
    }
    printf("%s\nCost %s   Footprint %" PRId64 "   Power %" PRId64, any ? "" : "  Nothing.\n",
           format_money(analysis->cost).text, analysis->footprint, analysis->power);
    if (analysis->power_supplied != NO_ID) {
        printf(" of %" PRId64, analysis->power_supplied);
    }
    printf("   Efficiency %d%%   Machine use %d%%\n", percent(analysis->efficiency),
           percent(analysis->use));
}

static void print_unsettled(const factory_analysis *analysis, int most) {
    int count = 0;
    for (int i = 0; i < LENGTH(analysis->lines); i++) {
        if (!analysis->lines[i].settled && count++ < most) {
            printf("%sThe line at %s never settles.\n", count == 1 ? "\n" : "",
                   place_text(analysis->lines[i].anchor).text);
        }
    }
    print_left_out(count - most);
    if (count) {
        cli_print_wrapped(
            "", "No repeat was found within the limit, so those figures are averages, and such "
                "a line slows catching up. The usual cause is a long chain of even splitters "
                "that is short of items: use priority splitters. Buffers that are still filling "
                "are another.");
    }
}

static bool are_alike(const bottleneck *a, const bottleneck *b) {
    return !fraction_compare(a->gain, b->gain) && text_equal(a->title, b->title) &&
           text_equal(a->fix, b->fix);
}

static void print_bottleneck(const content *data, const bottleneck *limit, int number, int alike) {
    printf("%3d. %s, at %s", number, limit->title, place_text(limit->at).text);
    for (int i = 0; i < LENGTH(limit->changes); i++) {
        item_rate change = limit->changes[i];
        printf("%s %s%s %s",
               i                  ? ","
               : limit->estimated ? ": about"
                                  : ":",
               change.rate.numerator > 0 ? "+" : "", fraction_decimal(change.rate).text,
               data->items[change.item].name);
    }
    puts(limit->changes ? " a minute" : "");
    cli_print_wrapped("     ", bottleneck_priced_fix(limit).text);
    int listed = MIN(LENGTH(limit->ties), SHORT_BOTTLENECKS);
    for (int i = 0; i < listed; i++) {
        printf("%s%s", i ? " and " : "     Also at ", place_text(limit->ties[i]).text);
    }
    if (listed) {
        puts(listed < LENGTH(limit->ties) ? ", and elsewhere." : ".");
    }
    if (alike) {
        printf("     There %s %d more like it.\n", alike == 1 ? "is" : "are", alike);
    }
}

static void print_bottlenecks(const content *data, const factory_analysis *analysis, bool all) {
    const bottleneck *entries = analysis->bottlenecks;
    int count = LENGTH(entries), shown = 0, left = count;
    bool *covered = NEW_ARRAY(bool, count);
    printf("\n%s\n", count ? "Bottlenecks, worst first" : analysis_all_clear(analysis));
    for (int i = 0; i < count && (all || shown < SHORT_BOTTLENECKS); i++) {
        int alike = 0;
        for (int other = i + 1; !all && !covered[i] && other < count; other++) {
            if (are_alike(&entries[i], &entries[other])) {
                covered[other] = true;
                alike++;
            }
        }
        if (!covered[i]) {
            print_bottleneck(data, &entries[i], ++shown, alike);
            left -= 1 + alike;
        }
    }
    free(covered);
    print_left_out(left);
    if (analysis->settled && !analysis->searched) {
        printf("  Not every fix could be simulated within the limit%s.\n",
               all ? "" : "; --all raises it");
    }
}

static void print_balance(const content *data, const factory_analysis *analysis) {
    bool headed = false;
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        const item_report *item = &analysis->items[i];
        fraction surplus = item->surplus;
        if (!item->can_use.numerator) {
            continue;
        }
        if (!headed) {
            printf("\n%-22s %9s %9s %9s\n", "Ingredients a minute", "used", "can make", "can use");
            headed = true;
        }
        printf("  %-20s %9s %9s %9s   %s", data->items[item->item].name,
               fraction_decimal(item->used).text, fraction_decimal(item->can_make).text,
               fraction_decimal(item->can_use).text,
               !surplus.numerator      ? "balanced"
               : surplus.numerator > 0 ? "over-produced by "
                                       : "under-produced by ");
        surplus.numerator = llabs(surplus.numerator);
        puts(surplus.numerator ? fraction_decimal(surplus).text : "");
    }
}

static void print_machines(const content *data, const factory_analysis *analysis, int most) {
    int count = 0;
    for (int i = 0; i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        if (part_kind_has_recipe(data->machines[part->type].kind) && count++ < most) {
            printf("%s  %-9s %-20s %-20s %-9s %3d%%\n", count == 1 ? "\nMachines\n" : "",
                   place_text(part->at).text, data->machines[part->type].name,
                   part->recipe == NO_ID ? "-" : data->recipes[part->recipe].name,
                   machine_status_name(part->status), percent(part->use));
        }
    }
    print_left_out(count - most);
}

static void print_chests(const content *data, const factory_analysis *analysis, int most) {
    int count = 0;
    for (int i = 0; i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        if (data->machines[part->type].kind == PART_CHEST && count++ < most) {
            printf("%s  %-9s ", count == 1 ? "\nChests, a minute\n" : "",
                   place_text(part->at).text);
            print_rates(data, part->rates);
        }
    }
    print_left_out(count - most);
}

// Long lists are cut short unless `all` is set.
static void measure_print_report(const content *data, const factory_analysis *analysis, bool all) {
    int most = all ? DESIGN_MAX_PARTS : SHORT_LIST;
    print_products(data, analysis);
    print_unsettled(analysis, most);
    print_bottlenecks(data, analysis, all);
    print_balance(data, analysis);
    print_machines(data, analysis, most);
    print_chests(data, analysis, most);
}

static void measure_print_trace(const content *data, const factory_analysis *analysis,
                                const int *steps) {
    puts("\nSteps, a minute");
    for (int i = 0; i < LENGTH(steps); i++) {
        if (i > 0 && analysis_flow_is_plain(data, analysis, steps[i])) {
            continue;
        }
        const flow_report *flow = &analysis->flows[steps[i]];
        const part_report *from = &analysis->parts[flow->from], *to = &analysis->parts[flow->to];
        char step[200];
        text_format(step, sizeof step, "%s %s to %s %s", data->machines[from->type].name,
                    place_text(from->at).text, data->machines[to->type].name,
                    place_text(to->at).text);
        printf("  %-48s ", step);
        print_rates(data, flow->rates);
    }
}

// The command.

enum { MAX_SECONDS = 366 * 24 * 60 * 60, THOROUGH_EFFORT = 30000, MOST_PARTS_SEARCHED = 1000 };

extern const cli_command cli_command_measure;

typedef struct {
    bool given;
    floor_tile at;
} trace_end;

typedef struct {
    const char *path, *challenge;
    const char **packs; // an stb_ds array
    bool json, all;
    engine_kind engine;
    int64_t seconds; // NO_ID to find the steady state instead
    trace_end ends[2];
} measure_request;

static bool read_end(const char *typed, void *end, reason *why) {
    char copy[64];
    text_copy(copy, sizeof copy, typed);
    char *second = copy;
    const char *first = strsep(&second, ",");
    int64_t x, y;
    if (!second || !text_to_int(first, &x) || !text_to_int(second, &y) || MIN(x, y) < INT32_MIN ||
        MAX(x, y) > INT32_MAX) {
        return REFUSE(why, "%s is not a tile. Give it as X,Y, such as 4,0.", typed);
    }
    *(trace_end *)end = (trace_end){true, {(int32_t)x, (int32_t)y}};
    return true;
}

static bool read_engine(const char *typed, void *into, reason *why) {
    for (engine_kind kind = 0; kind < ENGINE_KIND_COUNT; kind++) {
        if (text_equal(typed, engine_kind_name(kind))) {
            *(engine_kind *)into = kind;
            return true;
        }
    }
    return REFUSE(why, "There is no engine %s. Use reference, event or fast.", typed);
}

static bool read_seconds(const char *typed, void *into, reason *why) {
    int64_t *seconds = into;
    return (text_to_int(typed, seconds) && *seconds >= 0 && *seconds <= MAX_SECONDS) ||
           REFUSE(why, "--seconds takes a whole number from 0 to %d.", MAX_SECONDS);
}

static int parse(int argc, char **argv, measure_request *request) {
    const cli_option known[] = {{"json", .flag = &request->json},
                                {"all", .flag = &request->all},
                                {"engine", .read = read_engine, &request->engine},
                                {"seconds", .read = read_seconds, &request->seconds},
                                {"from", .read = read_end, &request->ends[0]},
                                {"to", .read = read_end, &request->ends[1]},
                                {"pack", .list = &request->packs},
                                {"challenge", .text = &request->challenge},
                                {0}};
    if (!cli_parse(&cli_command_measure, ":", known, argc, argv)) {
        return EXIT_USAGE;
    }
    if (optind != argc - 1) {
        return cli_misuse(
            &cli_command_measure,
            "Give one design: a file of JSON or a share code, or - for standard input.");
    }
    if (request->ends[0].given != request->ends[1].given ||
        (request->ends[0].given && request->seconds != NO_ID)) {
        return cli_misuse(&cli_command_measure,
                          "--from and --to go together, and without --seconds.");
    }
    if (request->challenge && request->packs) {
        return cli_misuse(&cli_command_measure,
                          "A challenge uses the workshop's own parts, so leave out --pack.");
    }
    request->path = argv[optind];
    return 0;
}

static void print_name(const factory_design *design) {
    if (design->name[0]) {
        printf("%s\n\n", design->name);
    }
}

static int run_timed(const content *data, const factory_design *design,
                     const measure_request *request) {
    factory_engine *engine = engine_new(data, request->engine, ENGINE_CACHE_BYTES);
    test_bench *bench = bench_new(engine, design);
    bench_advance(bench, request->seconds * TICKS_PER_SECOND);
    uint64_t hash = floor_hash(bench->floor);
    json_t *delivered = json_object(), *count;
    for (item_id item = 0; item < data->item_count; item++) {
        int64_t total = bench_delivered(bench, item);
        if (total) {
            hash = hash_int(hash_text(hash, data->items[item].name), total);
            json_object_set_new(delivered, data->items[item].name, json_integer(total));
        }
    }
    if (request->json) {
        cli_print_json(json_pack("{sI sO ss}", "seconds", (json_int_t)request->seconds, "delivered",
                                 delivered, "hash", hash_format(hash).text));
    } else {
        const char *name;
        print_name(design);
        printf("Delivered in %s from cold\n", format_duration(request->seconds).text);
        json_object_foreach(delivered, name, count) {
            printf("  %-20s %" PRId64 "\n", name, (int64_t)json_integer_value(count));
        }
        printf("%s\nHash %s\n", json_object_size(delivered) ? "" : "  Nothing.\n",
               hash_format(hash).text);
    }
    json_decref(delivered);
    bench_free(bench);
    engine_free(engine);
    return 0;
}

static int *find_trace(const content *data, const factory_analysis *analysis,
                       const trace_end ends[2], reason *why) {
    int parts[2];
    for (int i = 0; i < 2; i++) {
        parts[i] = analysis_part_at(data, analysis, ends[i].at);
        if (parts[i] == NO_ID) {
            reason_set(why, "Nothing stands at %d,%d.", ends[i].at.x, ends[i].at.y);
            return NULL;
        }
    }
    reason_set(why, "No belts lead from %d,%d to %d,%d.", ends[0].at.x, ends[0].at.y, ends[1].at.x,
               ends[1].at.y);
    return analysis_trace(analysis, parts[0], parts[1]);
}

static int print_bytes(const char *bytes, size_t count, void *stream) {
    fwrite(bytes, 1, count, stream);
    return 0;
}

// `verdict`, if not NULL, holds more fields for the JSON.
static int report_steady(const content *data, const factory_design *design,
                         const factory_analysis *analysis, const measure_request *request,
                         json_t *verdict) {
    reason why;
    int *steps = request->ends[0].given ? find_trace(data, analysis, request->ends, &why) : NULL;
    int status = 0;
    if (request->ends[0].given && !steps) {
        status = cli_fail(&why);
    } else if (request->json) {
        analysis_write_json(data, analysis, steps, verdict, print_bytes, stdout);
        putchar('\n');
    } else {
        print_name(design);
        measure_print_report(data, analysis, request->all);
        if (steps) {
            measure_print_trace(data, analysis, steps);
        }
    }
    arrfree(steps);
    return status;
}

// Frees the design's parts, once the analysis has its own copy.
static int run_steady(const content *data, factory_design *design, const measure_request *request) {
    analysis_options options = {.engine = request->engine,
                                .effort = request->all ? THOROUGH_EFFORT : 0};
    design_study *study = analysis_start(data, design, options);
    design_free(design);
    while (analysis_step(study)) {
    }
    factory_analysis *analysis = analysis_finish(study);
    int status = report_steady(data, design, analysis, request, NULL);
    analysis_free(analysis);
    return status;
}

static int run_judged(const puzzle_book *book, const puzzle_def *puzzle,
                      const factory_design *design, const measure_request *request) {
    puzzle_verdict verdict;
    // On a large design the search for bottlenecks takes many times as long as the verdict.
    bool rates_only = LENGTH(design->parts) > MOST_PARTS_SEARCHED && !request->all;
    judge_design(book->data, puzzle, design, (analysis_options){request->engine, rates_only},
                 &verdict);
    json_t *fields = challenge_verdict_to_json(puzzle, book->version, &verdict);
    int status = 0;
    if (verdict.analysis) {
        status = report_steady(book->data, design, verdict.analysis, request, fields);
    } else if (request->json) {
        cli_print_json(json_incref(fields));
    }
    if (!request->json) {
        challenge_print_verdict(puzzle, &verdict);
    }
    if (!verdict.valid && request->challenge) {
        reason why;
        reason_set(&why, "%s is not valid for %s: %s%s", request->path, puzzle->id,
                   verdict.faults[0].text,
                   LENGTH(verdict.faults) > 1 ? " The report gives every reason." : "");
        fflush(stdout);
        status = cli_fail(&why);
    }
    json_decref(fields);
    verdict_free(&verdict);
    return status;
}

static int run_under_rules(design_file *file, const measure_request *request) {
    const content *data = file->rules.data;
    const puzzle_def *puzzle = file->rules.puzzle;
    factory_design *design = &file->plan.design;
    if (!puzzle) {
        return request->seconds == NO_ID ? run_steady(data, design, request)
                                         : run_timed(data, design, request);
    }
    if (request->seconds == NO_ID) {
        return run_judged(file->book, puzzle, design, request);
    }
    factory_design prepared = judge_prepare(data, puzzle, design);
    int status = run_timed(data, &prepared, request);
    design_free(&prepared);
    return status;
}

static int run(int argc, char **argv) {
    measure_request request = {.engine = ENGINE_FAST, .seconds = NO_ID};
    int status = parse(argc, argv, &request);
    if (status == 0) {
        reason why;
        design_file file;
        bool open = design_file_open(&file, request.path, request.challenge, request.packs, &why);
        design_document_close(&file.document); // to make room, if it is large
        status = open ? run_under_rules(&file, &request) : cli_fail(&why);
        design_file_close(&file);
    }
    arrfree(request.packs);
    return status;
}

const cli_command cli_command_measure = {
    "measure",
    "DESIGN [--challenge ID] [--json] [--all] [--from X,Y --to X,Y] [--seconds N] "
    "[--engine reference|event|fast] [--pack PATH]...",
    "Runs a design on the test bench: its exact rates, and what holds it back.", run};
