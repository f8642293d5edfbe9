// Without threads: the most that analysing and judging can add to one frame.
#include "../factory/builder.h"
#include "challenge/book.h"
#include "challenge/rules.h"
#include "platform/files.h"
#include "platform/worker.h"

enum { PLOTS = 10, MACHINES = 500 };

typedef struct {
    const content *data;
    const puzzle_def *puzzle; // to be judged against, or NULL for a screen's analysis
    const factory_design *design;
    design_study *study;
    puzzle_trial *trial;
    puzzle_verdict verdict;
} job;

static int analyse(void *context) {
    job *self = context;
    if (!self->study) {
        analysis_options options = {ENGINE_FAST, .effort = ANALYSIS_SCREEN_EFFORT};
        self->study = analysis_start(self->data, self->design, options);
    } else if (!analysis_step(self->study)) {
        self->verdict.analysis = analysis_finish(self->study);
    }
    return self->verdict.analysis ? WORKER_IDLE : 0;
}

static int judge(void *context) {
    job *self = context;
    if (!self->trial) {
        analysis_options options = {ENGINE_FAST, .rates_only = true};
        self->trial = judge_start(self->data, self->puzzle, self->design, options, &self->verdict);
    } else if (!judge_step(self->trial)) {
        judge_finish(self->trial);
    }
    return self->verdict.analysis ? WORKER_IDLE : 0;
}

// In processor time, which a busy computer doesn't stretch.
static void time_slices(const char *name, job work) {
    worker *running = worker_new(work.puzzle ? judge : analyse, NULL, &work);
    worker_wake(running);
    double longest = 0, total = 0;
    while (!work.verdict.analysis) {
        double start = cpu_seconds();
        workers_run();
        double took = 1000 * (cpu_seconds() - start);
        longest = MAX(longest, took);
        total += took;
    }
    printf("  %s, %d parts, %s in %.0f ms; longest slice %.1f ms\n", name,
           LENGTH(work.design->parts), work.puzzle ? "judged" : "analysed", total, longest);
    worker_free(running);
    verdict_free(&work.verdict);
}

static void time_plot(const content *data, uint64_t seed) {
    builder site = {.data = data, .seed = seed, .even_percent = 10};
    lay_plot(&site, MACHINES);
    factory_design design = {0};
    for (int i = 0; i < LENGTH(site.edits); i++) {
        arrput(design.parts, site.edits[i].part);
    }
    time_slices("500 machines", (job){data, NULL, &design});
    design_free(&design);
    arrfree(site.edits);
}

static bool time_megafactory(reason *why) {
    puzzle_book *book = puzzle_book_load(NULL, why);
    const puzzle_def *puzzle = book ? puzzle_book_find(book, "megafactory", why) : NULL;
    const char *path = "tests/solutions/megafactory/science-blocks.json";
    char *text = puzzle ? file_read_text(path, BLUEPRINT_MAX_BYTES, why) : NULL;
    blueprint plan;
    bool read = text && blueprint_from_text(book->data, text, BLUEPRINT_MAX_BYTES, &plan, why);
    if (read) {
        factory_design run = judge_prepare(book->data, puzzle, &plan.design);
        time_slices("megafactory", (job){book->data, NULL, &run});
        time_slices("megafactory", (job){book->data, puzzle, &plan.design});
        design_free(&run);
        design_free(&plan.design);
    }
    free(text);
    puzzle_book_free(book);
    return read;
}

int main(void) {
    setenv("STARJAR_NO_THREADS", "1", true);
    printf("A slice ends with the first step after %d ms. Target: under 16 ms.\n", WORKER_SLICE_MS);
    content *data = load_content();
    for (uint64_t seed = 1; seed <= PLOTS; seed++) {
        time_plot(data, seed);
    }
    content_free(data);
    reason why;
    if (!time_megafactory(&why)) {
        fprintf(stderr, "%s\n", why.text);
        return 1;
    }
    return 0;
}
