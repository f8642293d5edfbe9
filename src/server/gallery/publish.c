// Taking a design into the gallery: reading it, measuring it under its own rules within a budget of
// processor time, and storing it with its scores and tags.
#include "server/gallery/gallery.h"

#include "art/export/export.h"
#include "challenge/rules.h"
#include "server/budget.h"
#include "server/challenges/challenges.h"
#include "server/pictures/pictures.h"

#include <sodium.h>

enum { MAX_PARTS = 10000, MAX_JSON_BYTES = 2 << 20, MAX_MEASURING_MS = 5000, ID_LENGTH = 10 };

typedef struct {
    blueprint plan;
    design_rules rules;
    design_scores scores;
    fraction balanced; // 0 unless it solves its puzzle
    const char *code;  // as others will copy it
    bool is_challenge; // the code is a player's challenge, and the scores are its proof's
} measured_design;

static analysis_options options_within(const budget *work) {
    return (analysis_options){ENGINE_FAST, true, PICTURES_EFFORT, &work->spent};
}

// Sets the plan and the rules. Free the plan's design, unless this fails.
static bool read_design(server *host, const char *code, arena *pool, measured_design *out,
                        reason *why) {
    *out = (measured_design){0};
    bool read = rules_read(board_book(host, pool), pictures_content(host), code, MAX_JSON_BYTES,
                           &out->plan, &out->rules, why);
    if (read && out->rules.puzzle) {
        text_copy(out->plan.challenge, sizeof out->plan.challenge, out->rules.puzzle->id);
    }
    return read;
}

// For a design that names no puzzle: the same one on the map of the challenge that it solves, and
// naming it. False if it solves none. Otherwise free the new plan's design.
static bool as_solution(server *host, const measured_design *design, const budget *work,
                        measured_design *out) {
    *out = (measured_design){design->plan, {host->book->data}};
    if (design->rules.puzzle || !rules_convert(design->rules.data, &design->plan.design,
                                               out->rules.data, &out->plan.design, NULL)) {
        return false;
    }
    out->rules.puzzle = rules_recognise(host->book, &out->plan.design, options_within(work));
    if (!out->rules.puzzle) {
        design_free(&out->plan.design);
        return false;
    }
    text_copy(out->plan.challenge, sizeof out->plan.challenge, out->rules.puzzle->id);
    return true;
}

// Sets the scores and the code. False if the time ran out.
static bool score_design(measured_design *design, budget *work, arena *pool) {
    puzzle_verdict verdict;
    if (!budget_measure(work, design->rules, &design->plan.design, options_within(work),
                        &verdict)) {
        return false;
    }
    design->scores = rules_scores(design->rules, &design->plan.design, &verdict);
    design->balanced = verdict.valid ? verdict.scores.of[SCORE_BALANCED] : FRACTION_ZERO;
    verdict_free(&verdict);
    char *code = blueprint_to_code(design->rules.data, &design->plan);
    design->code = arena_format(pool, "%s", code);
    free(code);
    return true;
}

// The tags that the server gives it. Here, each tag of a list ends in '\n'.
static const char *automatic_tags(arena *pool, const measured_design *design) {
    const char *tags = "";
    char *rest =
        arena_format(pool, "%s,%s", design->scores.tags,
                     design->is_challenge ? GALLERY_CHALLENGE_TAG : design->plan.challenge);
    for (const char *word; (word = strsep(&rest, ","));) {
        tags = wording_add_tag(pool, tags, wording_tag(pool, word, NULL));
    }
    return tags;
}

static const char *store_tags(database *tx, arena *pool, int64_t row, const char *wanted) {
    const char *tags = "";
    char *rest = arena_format(pool, "%s", wanted);
    db_run(tx, "DELETE FROM gallery_tags WHERE design = $1", DB_INT(row));
    for (const char *tag; (tag = strsep(&rest, "\n"));) {
        if (*tag && !wording_has_tag(pool, tags, tag)) {
            tags = wording_add_tag(pool, tags, tag);
            db_run(tx, "INSERT INTO gallery_tags (design, tag) VALUES ($1, $2)", DB_INT(row),
                   DB_TEXT(tag));
        }
    }
    return tags;
}

// Stores its code, scores and tags, which are the author's and then the server's.
static void store_measured(database *tx, arena *pool, int64_t row, const measured_design *design,
                           const char *own_tags) {
    const design_scores *scores = &design->scores;
    const content *data = design->rules.data;
    const char *product = scores->product == NO_ID ? "" : data->items[scores->product].title;
    const char *tags = store_tags(
        tx, pool, row, arena_format(pool, "%s%s", own_tags, automatic_tags(pool, design)));
    db_run(tx,
           "UPDATE gallery_designs SET tags = $2, challenge = $3, makes = $4, balanced = $5,"
           " settled = $6, rate_numerator = $7, rate_denominator = $8, rate_order = $9, cost = $10,"
           " footprint = $11, power = $12, product = $13, code = $14, is_challenge = $15 WHERE id "
           "= $1",
           DB_INT(row), DB_TEXT(tags), DB_TEXT(design->plan.challenge), DB_TEXT(scores->makes),
           DB_INT(fraction_scaled(design->balanced, GALLERY_BALANCED_SCALE)),
           DB_INT(scores->settled), DB_INT(scores->rate.numerator),
           DB_INT(scores->rate.denominator), DB_INT(fraction_scaled(scores->rate, 1000000)),
           DB_INT(scores->cost), DB_INT(scores->footprint), DB_INT(scores->power), DB_TEXT(product),
           DB_TEXT(design->code), DB_INT(design->is_challenge));
    gallery_index(tx, row, 0);
}

typedef struct {
    request *asked;
    measured_design design;
    const char *name, *description;
    const char *tags; // the author's; each ends in '\n'
    char layout[2 * crypto_generichash_BYTES + 1];
    const puzzle_def *solves;            // a challenge that it solves without naming it, or NULL
    uint8_t digest[LAYOUT_DIGEST_BYTES]; // as an entry for that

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

// What the asker typed is refused past a limit. What the design brought with it is cut to fit.
static bool check_wording(submission *self) {
    arena *pool = &self->asked->pool;
    const char *name = self->name && self->name[strspn(self->name, " ")]
                           ? self->name
                           : wording_cut(pool, self->design.plan.design.name, GALLERY_MAX_NAME);
    const char *description = self->description ? self->description
                                                : wording_cut(pool, self->design.plan.description,
                                                              GALLERY_MAX_DESCRIPTION);
    self->name = wording_name(pool, name, &self->why);
    self->description = wording_description(pool, description, &self->why);
    if (!self->name || !self->description) {
        return false;
    }
    self->name = *self->name ? self->name : "Untitled design";
    return true;
}

static bool check_tags(submission *self) {
    arena *pool = &self->asked->pool;
    const json_t *tags = json_object_get(self->asked->json, "tags");
    bool sound = json_array_size(tags) <= GALLERY_MAX_TAGS ||
                 REFUSE(&self->why, "A design may have up to %d tags.", GALLERY_MAX_TAGS);
    for (size_t i = 0; sound && i < json_array_size(tags); i++) {
        const char *tag = wording_tag(pool, json_string_value(json_array_get(tags, i)), &self->why);
        self->tags = wording_add_tag(pool, self->tags, tag);
        sound = tag != NULL;
    }
    return sound;
}

static bool check_size(submission *self) {
    const factory_design *design = &self->design.plan.design;
    if (LENGTH(design->parts) > MAX_PARTS) {
        return REFUSE(&self->why, "A shared design may have up to %d parts, and this has %d.",
                      MAX_PARTS, LENGTH(design->parts));
    }
    return export_check(&(export_order){EXPORT_PNG, .data = self->design.rules.data, design},
                        &self->why);
}

// The same parts under other rules are another design.
static void hash_layout(submission *self) {
    const blueprint *plan = &self->design.plan;
    blueprint bare = {{.caps = plan->design.caps, .parts = plan->design.parts}};
    text_copy(bare.challenge, sizeof bare.challenge, plan->challenge);
    char *code = blueprint_to_code(self->design.rules.data, &bare);
    uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)code, strlen(code), NULL, 0);
    sodium_bin2hex(self->layout, sizeof self->layout, hash, sizeof hash);
    free(code);
}

// The code that others copy has the name and description under which it is shown.
static void label(submission *self) {
    blueprint *plan = &self->design.plan;
    const account *author = &self->asked->who;
    text_copy(plan->design.name, sizeof plan->design.name, self->name);
    text_copy(plan->description, sizeof plan->description, self->description);
    if (!plan->author[0]) {
        text_copy(plan->author, sizeof plan->author,
                  wording_player(&self->asked->pool, author->username, author->display_name));
    }
}

// A design that names no puzzle may only happen to solve one. It is taken for a solution if it is
// on that challenge's boards, or is in the gallery as one already.
static void adopt_known_rules(submission *self, const budget *work) {
    server *host = self->asked->host;
    measured_design solution;
    if (!as_solution(host, &self->design, work, &solution)) {
        return;
    }
    self->solves = solution.rules.puzzle;
    solution_digest(solution.rules.data, &solution.plan.design, self->digest);
    bool known =
        solution_is_on_board(host, self->solves, self->digest) ||
        db_number(
            host->db,
            "SELECT id FROM gallery_designs WHERE account = $1 AND layout = $2 AND challenge <> ''",
            DB_INT(self->asked->who.id), DB_TEXT(self->layout)) > 0;
    design_free(known ? &self->design.plan.design : &solution.plan.design);
    if (known) {
        self->design = solution;
    }
}

static bool refuse_for_time(submission *self) {
    self->status = self->asked->host->stopping ? 503 : 422;
    return REFUSE(&self->why, "The design could not be measured within %d seconds.",
                  MAX_MEASURING_MS / 1000);
}

static bool measure(submission *self, budget *work) {
    hash_layout(self);
    label(self);
    adopt_known_rules(self, work);
    return score_design(&self->design, work, &self->asked->pool) || refuse_for_time(self);
}

// It goes by its own title and brief, since they are part of what its id stands for.
static bool measure_challenge(submission *self, custom_challenge *challenge, budget *work) {
    arena *pool = &self->asked->pool;
    const puzzle_def *puzzle = &challenge->puzzle;
    design_rules rules = {self->asked->host->book->data, puzzle};
    puzzle_verdict verdict;
    if (!budget_measure(work, rules, &challenge->proof, options_within(work), &verdict)) {
        return refuse_for_time(self);
    }
    bool proven = custom_accept(rules.data, challenge, &verdict, &self->why);
    if (proven) {
        measured_design *out = &self->design;
        *out = (measured_design){.rules = {rules.data},
                                 .scores = rules_scores(rules, &challenge->proof, &verdict),
                                 .balanced = verdict.scores.of[SCORE_BALANCED],
                                 .code = arena_format(pool, "%s", challenge->code),
                                 .is_challenge = true};
        text_copy(out->scores.makes, sizeof out->scores.makes,
                  puzzle_describe_targets(rules.data, puzzle).text);
        // The proof's own tags, such as "tunnels", would give it away.
        text_copy(out->scores.tags, sizeof out->scores.tags, puzzle_difficulty_name(puzzle));
        text_copy(out->plan.challenge, sizeof out->plan.challenge, puzzle->id);
        text_copy(self->layout, sizeof self->layout, puzzle->id);
        self->name = wording_name(pool, puzzle->title, &self->why);
        self->description = wording_description(pool, puzzle->brief, &self->why);
    }
    verdict_free(&verdict);
    return proven && self->name && self->description;
}

static bool examine_challenge(submission *self, const char *code, budget *work) {
    custom_challenge *challenge = custom_read(self->asked->host->book->data, code, &self->why);
    bool sound = challenge && check_tags(self) && measure_challenge(self, challenge, work);
    custom_free(challenge);
    return sound;
}

static bool examine(submission *self, const char *code) {
    budget work;
    budget_begin(&work, self->asked->host, self->asked->who.id, MAX_MEASURING_MS);
    self->status = 422;
    bool sound =
        custom_is_in(code, MAX_JSON_BYTES)
            ? examine_challenge(self, code, &work)
            : read_design(self->asked->host, code, &self->asked->pool, &self->design, &self->why) &&
                  check_wording(self) && check_tags(self) && check_size(self) &&
                  measure(self, &work);
    design_free(&self->design.plan.design);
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

// A challenge has one set of boards, so it is listed once, and stays out once it has been removed.
static bool is_free_to_publish(database *tx, submission *self) {
    db_rows others = db_query(tx,
                              "SELECT d.removed, d.slug FROM gallery_designs d"
                              " JOIN accounts a ON a.id = d.account"
                              " WHERE d.challenge = $1 AND d.is_challenge = 1 AND d.account <> $2"
                              " AND (d.removed = 1 OR a.banned = 0) ORDER BY d.removed DESC",
                              DB_TEXT(self->layout), DB_INT(self->asked->who.id));
    bool taken = others.count > 0;
    if (taken && db_int(&others, 0, 0)) {
        self->status = 403;
        reason_set(&self->why, "The server's operator removed this challenge.");
    } else if (taken) {
        self->status = 409;
        reason_set(&self->why, "Another player has published this challenge, at /d/%s.",
                   db_text(&others, 0, 1));
    }
    db_rows_free(&others);
    return !taken;
}

static bool store(database *tx, void *context) {
    submission *self = context;
    if (self->design.is_challenge && !is_free_to_publish(tx, self)) {
        return false;
    }
    int64_t row = find_or_add(tx, self);
    if (row <= 0) {
        return false;
    }
    db_run(tx,
           "UPDATE gallery_designs SET name = $2, description = $3, solves = $4, digest = $5"
           " WHERE id = $1",
           DB_INT(row), DB_TEXT(self->name), DB_TEXT(self->description),
           DB_TEXT(self->solves ? self->solves->id : ""),
           DB_BLOB(self->digest, sizeof self->digest));
    store_measured(tx, &self->asked->pool, row, &self->design, self->tags);
    return true;
}

int gallery_publish(request *asked, const char **id) {
    const char *code = request_text(asked, "blueprint");
    if (!code || !budget_admit(asked)) {
        return 0;
    }
    submission self = {asked, .tags = "", .status = 400};
    db_outcome outcome = read_fields(&self) && examine(&self, code)
                             ? db_transaction(asked->host->db, store, &self)
                             : DB_DECLINED;
    if (outcome == DB_COMMITTED) {
        *id = arena_format(&asked->pool, "%s", self.id);
        return self.status;
    }
    if (outcome == DB_DECLINED) {
        reply_error(asked, self.status, "%s", self.why.text);
    } else {
        reply_unavailable(asked);
    }
    return 0;
}

typedef struct {
    int64_t row;
    const char *old_code, *own_tags;
    measured_design design;
    arena pool;
} stored_design;

// Unless it was published again or taken down meanwhile.
static bool store_upgrade(database *tx, void *context) {
    stored_design *self = context;
    if (db_number(tx, "SELECT id FROM gallery_designs WHERE id = $1 AND code = $2 {for_update}",
                  DB_INT(self->row), DB_TEXT(self->old_code)) > 0) {
        store_measured(tx, &self->pool, self->row, &self->design, self->own_tags);
    }
    return true;
}

// What is left once the tags that came of the career's rules, such as "no output", are taken out.
static const char *tags_of_author(stored_design *self, const char *stored) {
    const char *automatic = automatic_tags(&self->pool, &self->design), *own = "";
    char *rest = arena_format(&self->pool, "%s", stored);
    for (const char *tag; (tag = strsep(&rest, "\n"));) {
        own = wording_has_tag(&self->pool, automatic, tag) ? own
                                                           : wording_add_tag(&self->pool, own, tag);
    }
    return own;
}

static bool measure_again(server *host, stored_design *self, budget *work) {
    if (!read_design(host, self->old_code, &self->pool, &self->design, NULL) ||
        !score_design(&self->design, work, &self->pool)) {
        return false;
    }
    measured_design solution;
    if (!as_solution(host, &self->design, work, &solution)) {
        return !host->stopping;
    }
    self->own_tags = tags_of_author(self, self->own_tags);
    design_free(&self->design.plan.design);
    self->design = solution;
    return score_design(&self->design, work, &self->pool);
}

void gallery_follow_entry(database *tx, int64_t entry_id) {
    db_rows same = db_query(tx,
                            "SELECT d.id FROM entries e JOIN gallery_designs d"
                            " ON d.digest = e.digest AND d.solves = e.challenge"
                            " WHERE e.id = $1 AND d.challenge = '' AND d.removed = 0",
                            DB_INT(entry_id));
    for (int i = 0; i < same.count; i++) {
        jobs_add(tx, GALLERY_UPGRADE_JOB, db_int(&same, i, 0), 0);
    }
    db_rows_free(&same);
}

// One that is gone, or can't be read or measured, stays as it is.
void gallery_upgrade(job *taken) {
    server *host = taken->host;
    db_rows stored = db_query(host->db, "SELECT code, tags FROM gallery_designs WHERE id = $1",
                              DB_INT(taken->subject));
    stored_design self = {taken->subject, db_text(&stored, 0, 0), db_text(&stored, 0, 1)};
    budget work;
    budget_begin(&work, host, 0, 3 * MAX_MEASURING_MS);
    bool measured = measure_again(host, &self, &work);
    budget_end(&work);
    if (stored.ok && (measured || !host->stopping)) {
        job_finish(taken, measured ? store_upgrade : NULL, &self);
    }
    design_free(&self.design.plan.design);
    arena_free(&self.pool);
    db_rows_free(&stored);
}
