#include "cli/ratio_report.h"

#include "base/memory.h"
#include "cli/cli.h"
#include "ratio/chain.h"
#include "ratio/exact.h"

#include <utf8proc.h>

// A table printed in aligned columns: names on the left, then numbers on the right.

typedef struct {
    int columns, name_columns;
    const char **cells; // a growable array, row by row, starting with the headings
} ratio_table;

static int width_of(const char *text) {
    int width = 0;
    utf8proc_int32_t character = 0;
    for (utf8proc_ssize_t length;
         (length = utf8proc_iterate((const uint8_t *)text, -1, &character)) > 0 && character;
         text += length) {
        width += utf8proc_charwidth(character);
    }
    return width;
}

// Prints it after a blank line, unless it has only headings, and frees it.
static void ratio_table_finish(ratio_table *table) {
    int *widths = NEW_ARRAY(int, table->columns);
    int count = LENGTH(table->cells) > table->columns ? LENGTH(table->cells) : 0;
    for (int i = 0; i < count; i++) {
        widths[i % table->columns] = MAX(widths[i % table->columns], width_of(table->cells[i]));
    }
    for (int i = 0; i < count; i++) {
        int column = i % table->columns;
        int padding = widths[column] - width_of(table->cells[i]);
        int before = column < table->name_columns ? 0 : padding;
        printf("%s%*s%s%*s%s", i == 0 ? "\n" : "", before, "", table->cells[i], padding - before,
               "", column + 1 < table->columns ? "  " : "\n");
    }
    free(widths);
    arrfree(table->cells);
}

// The report for people.

// Longer fractions tell a reader nothing, and are left to --json.
enum { MAX_FRACTION_CHARACTERS = 15 };

typedef struct {
    const ratio_book *book;
    const ratio_request *request;
    const ratio_plan *plan;
    arena pool;
} text_report;

static bool is_readable(text_report *page, const mpq_t value) {
    return strlen(exact_text(&page->pool, value)) <= MAX_FRACTION_CHARACTERS;
}

// 20, or 64/5 (12.8).
static const char *number(text_report *page, const mpq_t value) {
    const char *decimal = exact_decimal(&page->pool, value);
    if (mpz_cmp_ui(mpq_denref(value), 1) == 0 || !is_readable(page, value)) {
        return decimal;
    }
    return arena_format(&page->pool, "%s (%s)", exact_text(&page->pool, value), decimal);
}

static ratio_table start_table(const char *const *headings, int columns, int name_columns) {
    ratio_table table = {columns, name_columns};
    for (int i = 0; i < columns; i++) {
        arrput(table.cells, headings[i]);
    }
    return table;
}

static void print_machines(text_report *page) {
    static const char *const headings[] = {"Recipe", "Machine", "Needs", "Build", "Perfect"};
    const ratio_plan *plan = page->plan;
    bool show_perfect = is_readable(page, plan->perfect_rate);
    ratio_table table = start_table(headings, COUNT_OF(headings) - !show_perfect, 2);
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        const ratio_step *step = &plan->steps[i];
        arrput(table.cells, page->book->recipes[step->recipe].name);
        arrput(table.cells, page->book->machines[step->machine].name);
        arrput(table.cells, number(page, step->machines));
        arrput(table.cells, number(page, step->whole));
        if (show_perfect) {
            arrput(table.cells, number(page, step->perfect));
        }
    }
    ratio_table_finish(&table);
    if (show_perfect) {
        printf("\nThe smallest perfect ratio leaves no machine idle, and makes %s a minute.\n",
               number(page, plan->perfect_rate));
    } else {
        puts("\nThe smallest perfect ratio is too large to build; --json gives it.");
    }
    if (mpq_sgn(plan->power) > 0) {
        printf("The machines to build draw %s power.\n", exact_decimal(&page->pool, plan->power));
    } else {
        puts("These machines list no power draw.");
    }
}

static void print_rates(text_report *page, bool surplus) {
    const char *headings[] = {surplus ? "Surplus" : "Raw input", "A minute"};
    ratio_table table = start_table(headings, COUNT_OF(headings), 1);
    for (int i = 0; i < LENGTH(page->plan->flows); i++) {
        const ratio_flow *flow = &page->plan->flows[i];
        mpq_srcptr rate = surplus ? flow->surplus : flow->raw;
        if (mpq_sgn(rate) > 0) {
            arrput(table.cells, page->book->items[flow->item]);
            arrput(table.cells, number(page, rate));
        }
    }
    ratio_table_finish(&table);
}

static void print_belts(text_report *page) {
    static const char *const headings[] = {"On belts", "A minute"};
    const ratio_belt *belts = page->book->belts;
    ratio_table table = start_table(headings, COUNT_OF(headings), 1);
    for (int b = 0; b < LENGTH(belts); b++, table.columns++) {
        arrput(table.cells, belts[b].name);
    }
    mpq_t count;
    mpq_init(count);
    for (int i = 0; i < LENGTH(page->plan->flows); i++) {
        const ratio_flow *flow = &page->plan->flows[i];
        arrput(table.cells, page->book->items[flow->item]);
        arrput(table.cells, number(page, flow->carried));
        for (int b = 0; b < LENGTH(belts); b++) {
            ratio_belts_needed(count, flow, &belts[b]);
            arrput(table.cells, number(page, count));
        }
    }
    mpq_clear(count);
    ratio_table_finish(&table);
    if (!belts) {
        puts("\nTo count the belts, give what one carries with --belt PER_MINUTE.");
    }
}

static void print_notes(const text_report *page) {
    for (int i = 0, count = 0; i < LENGTH(page->plan->steps); i++) {
        const ratio_recipe *recipe = &page->book->recipes[page->plan->steps[i].recipe];
        if (recipe->terms.note) {
            printf("%s%s: %s\n", count++ ? "" : "\n", recipe->name, recipe->terms.note);
        }
    }
    for (int i = 0; i < LENGTH(page->plan->flows); i++) {
        if (page->plan->flows[i].primed) {
            printf("\nLead some %s back round its loop. Each machine starts with its own.\n",
                   page->book->items[page->plan->flows[i].item]);
        }
        if (page->plan->flows[i].needs_stock) {
            printf("\nPut in some %s to start its loop.\n",
                   page->book->items[page->plan->flows[i].item]);
        }
    }
    for (int i = 0, count = 0; i < LENGTH(page->plan->steps); i++) {
        if (page->plan->steps[i].disposes) {
            printf("%s%s only uses up surplus.\n", count++ ? "" : "\n",
                   page->book->recipes[page->plan->steps[i].recipe].name);
        }
    }
}

// Less surplus can be dear, so the player is shown what it cost.
static void print_cheaper_plan(text_report *page) {
    ratio_request thrifty = *page->request;
    thrifty.goal = RATIO_LEAST_RAW;
    ratio_plan *other = ratio_solve(page->book, &thrifty, NULL);
    const ratio_plan *plans[] = {page->plan, other};
    if (other &&
        !mpq_equal(other->totals[RATIO_LEAST_SURPLUS], page->plan->totals[RATIO_LEAST_SURPLUS])) {
        static const char *const headings[] = {"In all", "Surplus", "Raw input", "Machines"};
        ratio_table table = start_table(headings, COUNT_OF(headings), 1);
        for (int i = 0; i < COUNT_OF(plans); i++) {
            arrput(table.cells, i == 0 ? "This plan" : "With --least raw");
            for (int goal = 0; goal < RATIO_TOTAL_COUNT; goal++) {
                arrput(table.cells, exact_decimal(&page->pool, plans[i]->totals[goal]));
            }
        }
        ratio_table_finish(&table);
    }
    ratio_plan_free(other);
}

static bool is_made(const ratio_book *book, int item) {
    chain_index index = chain_index_new(book, NULL);
    bool made = index.makers[item] != NULL;
    chain_index_free(&index);
    return made;
}

// The game's recipes do, and so leave no doubt about what is raw.
static bool has_miners(const ratio_book *book) {
    for (int i = 0; i < LENGTH(book->recipes); i++) {
        if (book->recipes[i].mines) {
            return true;
        }
    }
    return false;
}

void ratio_print_text(const ratio_book *book, const ratio_request *request,
                      const ratio_plan *plan) {
    text_report page = {book, request, plan};
    printf("%s at %s a minute\n", book->items[request->item], number(&page, request->rate));
    if (plan->steps) {
        print_machines(&page);
    } else {
        puts(is_made(book, request->item)
                 ? "\nIt counts as raw, and needs no machines."
                 : "\nNo recipe makes it, so it is raw and needs no machines.");
    }
    print_rates(&page, false);
    if (plan->raw_implied && !has_miners(book)) {
        puts("\nWhat is raw was worked out from the recipes. To choose, name each item with\n"
             "--raw ITEM, or with --raw ITEM=0 if it is free.");
        if (plan->usual_only) {
            puts("The plan keeps to the usual recipes. With --raw or --least raw, all are tried.");
        }
    }
    print_rates(&page, true);
    print_belts(&page);
    print_notes(&page);
    if (request->goal == RATIO_LEAST_SURPLUS || request->goal == RATIO_LEAST_WASTE) {
        print_cheaper_plan(&page);
    }
    arena_free(&page.pool);
}

// The report as JSON.

static json_t *exact(const mpq_t value) {
    arena pool = {0};
    json_t *text = json_string(exact_text(&pool, value));
    arena_free(&pool);
    return text;
}

static void put_unless_zero(json_t *report, const char *section, const char *name,
                            const mpq_t value) {
    if (mpq_sgn(value) != 0) {
        json_object_set_new(json_object_get(report, section), name, exact(value));
    }
}

// The section is left out of a plan that has nothing for it.
static json_t *section_of(json_t *report, const char *name, json_t *(*make)(void)) {
    if (!json_object_get(report, name)) {
        json_object_set_new(report, name, make());
    }
    return json_object_get(report, name);
}

static void add_terms(json_t *report, const ratio_recipe *recipe) {
    const ratio_terms *terms = &recipe->terms;
    const struct {
        const char *name;
        yaml_fraction value;
    } figures[] = {{"yield", {terms->yield, FULL_YIELD}},
                   {"beds", {terms->beds, 1}},
                   {"coolers", {terms->coolers, 1}},
                   {"tiles", {terms->tiles, 1}},
                   {"season", terms->season}};
    json_t *rules = section_of(report, "rules", json_object);
    json_object_set_new(rules, recipe->name, json_object());
    mpq_t value;
    mpq_init(value);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        if (figures[i].value.numerator) {
            exact_set(value, figures[i].value);
            put_unless_zero(rules, recipe->name, figures[i].name, value);
        }
    }
    mpq_clear(value);
}

static void add_step(json_t *report, const ratio_book *book, const ratio_step *step) {
    const char *name = book->recipes[step->recipe].name;
    put_unless_zero(report, "machines", name, step->machines);
    put_unless_zero(report, "build", name, step->whole);
    put_unless_zero(json_object_get(report, "perfect"), "machines", name, step->perfect);
    json_object_set_new(json_object_get(report, "runs_on"), name,
                        json_string(book->machines[step->machine].name));
    if (book->recipes[step->recipe].terms.note) {
        add_terms(report, &book->recipes[step->recipe]);
    }
    if (step->disposes) {
        json_array_append_new(json_object_get(report, "disposal"), json_string(name));
    }
}

static void add_flow(json_t *report, const ratio_book *book, const ratio_flow *flow) {
    const char *name = book->items[flow->item];
    put_unless_zero(report, "raw", name, flow->raw);
    put_unless_zero(report, "surplus", name, flow->surplus);
    put_unless_zero(report, "carried", name, flow->carried);
    if (flow->primed) {
        json_array_append_new(section_of(report, "primed", json_array), json_string(name));
    }
    if (flow->needs_stock) {
        json_array_append_new(json_object_get(report, "starting_stock"), json_string(name));
    }
    mpq_t count;
    mpq_init(count);
    for (int i = 0; i < LENGTH(book->belts); i++) {
        ratio_belts_needed(count, flow, &book->belts[i]);
        put_unless_zero(json_object_get(report, "belts"), book->belts[i].name, name, count);
    }
    mpq_clear(count);
}

void ratio_print_json(const ratio_book *book, const ratio_request *request,
                      const ratio_plan *plan) {
    json_t *report =
        json_pack("{s{} s{} s{} ss so s{} s{} s{so s{}} s{} s{} so s[] s[]}", "machines", "raw",
                  "surplus", "item", book->items[request->item], "rate", exact(request->rate),
                  "build", "runs_on", "perfect", "rate", exact(plan->perfect_rate), "machines",
                  "carried", "belts", "power", exact(plan->power), "starting_stock", "disposal");
    for (int i = 0; i < LENGTH(book->belts); i++) {
        json_object_set_new(json_object_get(report, "belts"), book->belts[i].name, json_object());
    }
    for (int i = 0; i < LENGTH(plan->steps); i++) {
        add_step(report, book, &plan->steps[i]);
    }
    for (int i = 0; i < LENGTH(plan->flows); i++) {
        add_flow(report, book, &plan->flows[i]);
    }
    cli_print_json(report);
}
