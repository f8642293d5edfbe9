// A job for each design that was stored without its rules: it is measured again, under a
// challenge's if it solves one.
#include "server/gallery/measuring.h"
#include "server/gallery/routes.h"

typedef struct {
    int64_t row;
    const char *old_code, *own_tags;
    measured_design design;
    arena pool;
} stored_design;

// Unless it was published again or taken down meanwhile.
static bool store(database *tx, void *context) {
    stored_design *self = context;
    if (db_number(tx, "SELECT id FROM gallery_designs WHERE id = $1 AND code = $2 {for_update}",
                  DB_INT(self->row), DB_TEXT(self->old_code)) > 0) {
        measuring_store(tx, &self->pool, self->row, &self->design, self->own_tags);
    }
    return true;
}

// What is left once the tags that came of the career's rules, such as "no output", are taken out.
static const char *tags_of_author(stored_design *self, const char *stored) {
    const char *automatic = measuring_tags(&self->pool, &self->design), *own = "";
    char *rest = arena_format(&self->pool, "%s", stored);
    for (const char *tag; (tag = strsep(&rest, "\n"));) {
        own = wording_has_tag(&self->pool, automatic, tag) ? own
                                                           : wording_add_tag(&self->pool, own, tag);
    }
    return own;
}

static bool measure_again(server *host, stored_design *self, const budget *work) {
    if (!measuring_read(host, self->old_code, &self->design, NULL) ||
        !measuring_run(&self->design, work, &self->pool)) {
        return false;
    }
    measured_design solution;
    if (!measuring_as_solution(host, &self->design, work, &solution)) {
        return !host->stopping;
    }
    self->own_tags = tags_of_author(self, self->own_tags);
    design_free(&self->design.plan.design);
    self->design = solution;
    return measuring_run(&self->design, work, &self->pool);
}

// One that is gone, or can't be read or measured, stays as it is.
void gallery_upgrade(job *taken) {
    server *host = taken->host;
    db_rows stored = db_query(host->db, "SELECT code, tags FROM gallery_designs WHERE id = $1",
                              DB_INT(taken->subject));
    stored_design self = {taken->subject, db_text(&stored, 0, 0), db_text(&stored, 0, 1)};
    budget work;
    budget_begin(&work, host, 0, 3 * GALLERY_MAX_MEASURING_MS);
    bool measured = measure_again(host, &self, &work);
    budget_end(&work);
    if (stored.ok && (measured || !host->stopping)) {
        job_finish(taken, measured ? store : NULL, &self);
    }
    design_free(&self.design.plan.design);
    arena_free(&self.pool);
    db_rows_free(&stored);
}
