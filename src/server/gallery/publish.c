// Taking a design into the gallery: reading it, measuring it, and storing it.
#include "art/export/export.h"
#include "factory/blueprint.h"
#include "factory/scores.h"
#include "server/budget.h"
#include "server/gallery/routes.h"
#include "server/pictures/pictures.h"

#include <sodium.h>

enum { MAX_PARTS = 10000, MAX_JSON_BYTES = 2 << 20, MAX_MEASURING_MS = 5000, ID_LENGTH = 10 };

typedef struct {
    request *asked;
    const content *data;
    blueprint plan;
    const char *name, *description, *code;
    const char *tags; // each ends in '\n'
    design_scores scores;
    char layout[2 * crypto_generichash_BYTES + 1];

    // What came of it.
    int status;
    reason why;
    char id[ID_LENGTH + 1];
} submission;

static bool read_text(submission *self, const char *key, const char **out) {
    const json_t *value = json_object_get(self->asked->json, key);
    *out = json_string_value(value);
    return *out || !value || json_is_null(value) ||
           REFUSE(&self->why, "\"%s\" must be a string.", key);
}

static bool read_fields(submission *self) {
    const json_t *tags = json_object_get(self->asked->json, "tags");
    bool listed = !tags || json_is_null(tags) || json_is_array(tags);
    for (size_t i = 0; i < json_array_size(tags); i++) {
        listed &= json_is_string(json_array_get(tags, i));
    }
    return (listed || REFUSE(&self->why, "\"tags\" must be a list of strings.")) &&
           read_text(self, "name", &self->name) &&
           read_text(self, "description", &self->description);
}

static bool add_tag(submission *self, const char *typed, reason *why) {
    arena *pool = &self->asked->pool;
    const char *tag = wording_tag(pool, typed, why);
    if (tag && *tag &&
        !strstr(arena_format(pool, "\n%s", self->tags), arena_format(pool, "\n%s\n", tag))) {
        self->tags = arena_format(pool, "%s%s\n", self->tags, tag);
    }
    return tag != NULL;
}

// What the asker typed is refused past a limit. What the design brought with it is cut to fit.
static bool check_wording(submission *self) {
    arena *pool = &self->asked->pool;
    const char *name = self->name && self->name[strspn(self->name, " ")]
                           ? self->name
                           : wording_cut(pool, self->plan.design.name, GALLERY_MAX_NAME);
    const char *description =
        self->description ? self->description
                          : wording_cut(pool, self->plan.description, GALLERY_MAX_DESCRIPTION);
    self->name = wording_name(pool, name, &self->why);
    self->description = wording_description(pool, description, &self->why);
    if (!self->name || !self->description) {
        return false;
    }
    self->name = *self->name ? self->name : "Untitled design";

    const json_t *tags = json_object_get(self->asked->json, "tags");
    bool sound = json_array_size(tags) <= GALLERY_MAX_TAGS ||
                 REFUSE(&self->why, "A design may have up to %d tags.", GALLERY_MAX_TAGS);
    for (size_t i = 0; sound && i < json_array_size(tags); i++) {
        sound = add_tag(self, json_string_value(json_array_get(tags, i)), &self->why);
    }
    return sound;
}

static bool measure(submission *self, const budget *work) {
    const factory_design *design = &self->plan.design;
    if (LENGTH(design->parts) > MAX_PARTS) {
        return REFUSE(&self->why, "A shared design may have up to %d parts, and this has %d.",
                      MAX_PARTS, LENGTH(design->parts));
    }
    if (!export_check(&(export_order){EXPORT_PNG, .data = self->data, design}, &self->why)) {
        return false;
    }
    factory_analysis *analysis = analysis_run(
        self->data, design, (analysis_options){ENGINE_FAST, true, PICTURES_EFFORT, &work->spent});
    if (!analysis) {
        self->status = self->asked->host->stopping ? 503 : 422;
        return REFUSE(&self->why, "The design could not be measured within %d seconds.",
                      MAX_MEASURING_MS / 1000);
    }
    self->scores = scores_of(self->data, design, analysis);
    analysis_free(analysis);
    char *rest = self->scores.tags;
    for (const char *tag; (tag = strsep(&rest, ","));) {
        add_tag(self, tag, NULL);
    }
    return true;
}

// The code that others copy has the name and description under which it is shown.
static void encode(submission *self) {
    blueprint *plan = &self->plan;
    plan->design.name[0] = '\0';
    char *bare = blueprint_to_code(self->data, &(blueprint){plan->design});
    uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)bare, strlen(bare), NULL, 0);
    sodium_bin2hex(self->layout, sizeof self->layout, hash, sizeof hash);
    free(bare);

    text_copy(plan->design.name, sizeof plan->design.name, self->name);
    text_copy(plan->description, sizeof plan->description, self->description);
    if (!plan->author[0]) {
        text_copy(plan->author, sizeof plan->author, self->asked->who.display_name);
    }
    char *code = blueprint_to_code(self->data, plan);
    self->code = arena_format(&self->asked->pool, "%s", code);
    free(code);
}

static bool examine(submission *self, const char *code) {
    budget work;
    budget_begin(&work, self->asked->host, self->asked->who.id, MAX_MEASURING_MS);
    self->status = 422;
    bool sound = blueprint_from_text(self->data, code, MAX_JSON_BYTES, &self->plan, &self->why) &&
                 check_wording(self) && measure(self, &work);
    if (sound) {
        encode(self);
    }
    design_free(&self->plan.design);
    budget_end(&work);
    return sound;
}

// Without vowels, so that it spells nothing, or marks that are easily mistaken.
static void choose_id(submission *self) {
    static const char marks[] = "23456789bcdfghjkmnpqrstvwxz";
    for (int i = 0; i < ID_LENGTH; i++) {
        self->id[i] = marks[randombytes_uniform(sizeof marks - 1)];
    }
}

// Gives its row, or 0 with the refusal set.
static int64_t find_or_add(database *tx, submission *self) {
    int64_t account_id = self->asked->who.id;
    db_rows known = db_query(
        tx, "SELECT id, slug, removed FROM gallery_designs WHERE account = $1 AND layout = $2",
        DB_INT(account_id), DB_TEXT(self->layout));
    int64_t row = db_int(&known, 0, 0);
    bool removed = db_int(&known, 0, 2);
    text_copy(self->id, sizeof self->id, db_text(&known, 0, 1));
    db_rows_free(&known);
    if (row) {
        self->status = removed ? 403 : 200;
        reason_set(&self->why, "The server's operator removed this design.");
        return removed ? 0 : row;
    }
    int64_t most = flag_number(self->asked->host->flags, "gallery-designs");
    if (db_number(tx, "SELECT count(*) FROM gallery_designs WHERE account = $1 AND removed = 0",
                  DB_INT(account_id)) >= most) {
        self->status = 409;
        reason_set(&self->why, "An account may share up to %" PRId64 " designs. Take one down.",
                   most);
        return 0;
    }
    self->status = 201;
    choose_id(self);
    return db_number(tx,
                     "INSERT INTO gallery_designs (slug, account, layout, created_at)"
                     " VALUES ($1, $2, $3, {now}) RETURNING id",
                     DB_TEXT(self->id), DB_INT(account_id), DB_TEXT(self->layout));
}

static bool store(database *tx, void *context) {
    submission *self = context;
    arena *pool = &self->asked->pool;
    int64_t row = find_or_add(tx, self);
    if (row <= 0) {
        return false;
    }
    const design_scores *scores = &self->scores;
    const char *product = scores->product == NO_ID ? "" : self->data->items[scores->product].title;
    const char *words = arena_format(pool, "%s\n%s\n%s%s", self->name, self->description,
                                     self->tags, self->asked->who.username);
    db_run(tx,
           "UPDATE gallery_designs SET name = $2, description = $3, tags = $4, search = $5,"
           " settled = $6, rate_numerator = $7, rate_denominator = $8, rate_order = $9, cost = $10,"
           " footprint = $11, power = $12, product = $13, code = $14 WHERE id = $1",
           DB_INT(row), DB_TEXT(self->name), DB_TEXT(self->description), DB_TEXT(self->tags),
           DB_TEXT(wording_folded(pool, words)), DB_INT(scores->settled),
           DB_INT(scores->rate.numerator), DB_INT(scores->rate.denominator),
           DB_INT(fraction_scaled(scores->rate, 1000000)), DB_INT(scores->cost),
           DB_INT(scores->footprint), DB_INT(scores->power), DB_TEXT(product), DB_TEXT(self->code));
    db_run(tx, "DELETE FROM gallery_tags WHERE design = $1", DB_INT(row));
    for (const char *tag = self->tags, *end; (end = strchr(tag, '\n')); tag = end + 1) {
        db_run(tx, "INSERT INTO gallery_tags (design, tag) VALUES ($1, $2)", DB_INT(row),
               DB_TEXT(arena_text(pool, tag, (size_t)(end - tag))));
    }
    return true;
}

void gallery_publish(request *asked) {
    const char *code = request_text(asked, "blueprint");
    if (!code || !budget_admit(asked)) {
        return;
    }
    submission self = {asked, pictures_content(asked->host), .tags = "", .status = 400};
    db_outcome outcome = read_fields(&self) && examine(&self, code)
                             ? db_transaction(asked->host->db, store, &self)
                             : DB_DECLINED;
    if (outcome == DB_COMMITTED) {
        gallery_reply_design(asked, self.status, self.id);
    } else if (outcome == DB_DECLINED) {
        reply_error(asked, self.status, "%s", self.why.text);
    } else {
        reply_unavailable(asked);
    }
}
