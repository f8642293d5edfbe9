#include "cli/cli.h"
#include "cli/ratio_report.h"
#include "ratio/exact.h"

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

static void add_step(json_t *report, const ratio_book *book, const ratio_step *step) {
    const char *name = book->recipes[step->recipe].name;
    put_unless_zero(report, "machines", name, step->machines);
    put_unless_zero(report, "build", name, step->whole);
    put_unless_zero(json_object_get(report, "perfect"), "machines", name, step->perfect);
    json_object_set_new(json_object_get(report, "runs_on"), name,
                        json_string(book->machines[step->machine].name));
    if (step->disposes) {
        json_array_append_new(json_object_get(report, "disposal"), json_string(name));
    }
}

static void add_flow(json_t *report, const ratio_book *book, const ratio_flow *flow) {
    const char *name = book->items[flow->item];
    put_unless_zero(report, "raw", name, flow->raw);
    put_unless_zero(report, "surplus", name, flow->surplus);
    put_unless_zero(report, "carried", name, flow->carried);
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
