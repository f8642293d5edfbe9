#include "server/gallery/gallery.h"

#include "base/names.h"
#include "server/challenges/challenges.h"
#include "server/pictures/pictures.h"

// $1 is the viewer.
#define COLUMNS                                                                                   \
    "SELECT d.id, d.account, d.slug, d.name, d.description, a.username, a.display_name, d.tags,"  \
    " d.votes, d.created_at,"                                                                     \
    " (SELECT count(*) FROM gallery_votes v WHERE v.design = d.id AND v.account = $1),"           \
    " d.settled, d.rate_numerator, d.rate_denominator, d.cost, d.footprint, d.power, d.balanced," \
    " d.product, d.makes, d.challenge, d.is_challenge"
#define SHOWN                                                                              \
    " FROM gallery_designs d JOIN accounts a ON a.id = d.account WHERE d.removed = 0 AND " \
    "a.banned = 0"
#define WORD(n) " AND d.search LIKE $" #n " ESCAPE '!'"
#define MATCHING                                                                               \
    SHOWN " AND (d.account = $2 OR $2 = 0)"                                                    \
          " AND ($3 = '' OR d.id IN (SELECT design FROM gallery_tags WHERE tag = $3))" WORD(4) \
              WORD(5) WORD(6) WORD(7) WORD(8) WORD(9) WORD(10) WORD(11)
#define LISTED_BY(order) COLUMNS ", ''" MATCHING " ORDER BY " order "d.id DESC LIMIT $12 OFFSET $13"

static const struct {
    const char *name, *sql;
} orders[GALLERY_ORDER_COUNT] = {{"votes", LISTED_BY("d.votes DESC, ")},
                                 {"new", LISTED_BY("")},
                                 {"throughput", LISTED_BY("d.rate_order DESC, ")},
                                 {"cost", LISTED_BY("d.cost, ")},
                                 {"footprint", LISTED_BY("d.footprint, ")}};

const char *gallery_order_name(gallery_order order) {
    return orders[order].name;
}

bool gallery_query_of(arena *pool, const char *search, const char *tag, const char *order,
                      gallery_query *out, reason *why) {
    *out = (gallery_query){.tag = wording_tag(pool, tag ? tag : "", why)};
    if (!out->tag || !wording_patterns(pool, search ? search : "", out->patterns, why)) {
        return false;
    }
    for (gallery_order known = 0; known < GALLERY_ORDER_COUNT; known++) {
        if (!order || !*order || text_equal(order, orders[known].name)) {
            out->order = known;
            return true;
        }
    }
    return REFUSE(why, "Sort by votes, new, throughput, cost or footprint.");
}

static void split_tags(arena *pool, const char *lines, api_design *out) {
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        *ADD_ROW(pool, out->tags) = arena_text(pool, lines, (size_t)(end - lines));
    }
}

typedef struct {
    const db_rows *rows;
    int row, column;
    arena *pool;
} cursor;

static int64_t next_int(cursor *at) {
    return db_int(at->rows, at->row, at->column++);
}

static const char *next_text(cursor *at) {
    return arena_format(at->pool, "%s", db_text(at->rows, at->row, at->column++));
}

static gallery_design design_of(const db_rows *rows, int row, arena *pool) {
    cursor at = {rows, row, 0, pool};
    gallery_design design = {.row = next_int(&at)};
    design.account = next_int(&at);
    design.shown.id = next_text(&at);
    design.shown.name = next_text(&at);
    design.shown.description = next_text(&at);
    design.shown.player.username = next_text(&at);
    design.shown.player.display_name = next_text(&at);
    split_tags(pool, next_text(&at), &design.shown);
    design.shown.votes = next_int(&at);
    design.shown.published = next_int(&at) / 1000;
    design.shown.voted = next_int(&at);
    design.shown.scores.settled = next_int(&at);
    int64_t numerator = next_int(&at);
    design.scores.of[SCORE_THROUGHPUT] = fraction_of(numerator, next_int(&at));
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        design.scores.of[kind] = fraction_of(next_int(&at), 1);
    }
    design.scores.of[SCORE_BALANCED] = fraction_of(next_int(&at), GALLERY_BALANCED_SCALE);
    design.shown.scores.product = next_text(&at);
    design.shown.scores.makes = next_text(&at);
    design.shown.challenge = next_text(&at);
    design.shown.is_challenge = next_int(&at);
    design.shown.blueprint = next_text(&at);
    design.shown.link = arena_format(pool, "/d/%s", design.shown.id);
    design.shown.picture = arena_format(pool, "/api/v1/gallery/%s/picture.png", design.shown.id);
    return design;
}

#define MATCH_VALUES(query, words)                                                                 \
    DB_INT((query)->viewer), DB_INT((query)->account), DB_TEXT((query)->tag), DB_TEXT((words)[0]), \
        DB_TEXT((words)[1]), DB_TEXT((words)[2]), DB_TEXT((words)[3]), DB_TEXT((words)[4]),        \
        DB_TEXT((words)[5]), DB_TEXT((words)[6]), DB_TEXT((words)[7])

bool gallery_list(database *db, const gallery_query *query, arena *pool, gallery_page *out) {
    db_rows rows = db_query(db, orders[query->order].sql, MATCH_VALUES(query, query->patterns),
                            DB_INT(query->limit), DB_INT(query->offset));
    *out = (gallery_page){query->offset + rows.count, ARENA_ARRAY(pool, gallery_design, rows.count),
                          rows.count};
    for (int i = 0; i < rows.count; i++) {
        out->designs[i] = design_of(&rows, i, pool);
    }
    bool read = rows.ok;
    db_rows_free(&rows);
    bool saw_the_end = out->count < query->limit && (out->count > 0 || query->offset == 0);
    if (read && !saw_the_end) {
        out->total =
            db_number(db, "SELECT count(*)" MATCHING, MATCH_VALUES(query, query->patterns));
    }
    return read && out->total >= 0;
}

static int take_first(db_rows rows, arena *pool, gallery_design *out) {
    int found = rows.ok ? rows.count : -1;
    if (found > 0) {
        *out = design_of(&rows, 0, pool);
    }
    db_rows_free(&rows);
    return found;
}

int gallery_read(database *db, const char *id, int64_t viewer, arena *pool, gallery_design *out) {
    return take_first(
        db_query(db, COLUMNS ", d.code" SHOWN " AND d.slug = $2", DB_INT(viewer), DB_TEXT(id)),
        pool, out);
}

int gallery_read_challenge(database *db, const char *challenge, arena *pool, gallery_design *out) {
    return take_first(db_query(db,
                               COLUMNS
                               ", d.code" SHOWN
                               " AND d.challenge = $2 AND d.is_challenge = 1 ORDER BY d.id LIMIT 1",
                               DB_INT(0), DB_TEXT(challenge)),
                      pool, out);
}

db_rows gallery_top_tags(database *db, int limit) {
    // Ties go by age, since the two databases sort text differently.
    return db_query(db,
                    "SELECT t.tag, count(*) FROM gallery_tags t JOIN (SELECT d.id" SHOWN
                    ") shown ON shown.id = t.design"
                    " GROUP BY t.tag ORDER BY count(*) DESC, min(t.id) LIMIT $1",
                    DB_INT(limit));
}

// A row that waits to be measured again has only its product.
const char *gallery_makes(const gallery_design *design) {
    return *design->shown.scores.makes     ? design->shown.scores.makes
           : *design->shown.scores.product ? design->shown.scores.product
                                           : "nothing";
}

const puzzle_def *gallery_puzzle(request *asked, const gallery_design *design) {
    const char *id = design->shown.challenge;
    return *id ? puzzle_book_find(board_book(asked->host, &asked->pool), id, NULL) : NULL;
}

void gallery_index(database *tx, int64_t row, int64_t account_id) {
    db_rows rows =
        db_query(tx,
                 "SELECT d.id, d.name, d.description, d.tags, a.display_name, a.username,"
                 " d.challenge"
                 " FROM gallery_designs d JOIN accounts a ON a.id = d.account"
                 " WHERE d.id = $1 OR d.account = $2",
                 DB_INT(row), DB_INT(account_id));
    for (int i = 0; i < rows.count; i++) {
        const char *words = arena_format(&rows.pool, "%s\n%s\n%s%s\n@%s\n%s", db_text(&rows, i, 1),
                                         db_text(&rows, i, 2), db_text(&rows, i, 3),
                                         player_shown_name(db_text(&rows, i, 4)).text,
                                         db_text(&rows, i, 5), db_text(&rows, i, 6));
        db_run(tx, "UPDATE gallery_designs SET search = $2 WHERE id = $1",
               DB_INT(db_int(&rows, i, 0)), DB_TEXT(wording_folded(&rows.pool, words)));
    }
    db_rows_free(&rows);
}

bool gallery_send_picture(request *asked, const gallery_design *design, const char *file) {
    picture_subject subject = {
        arena_format(&asked->pool, "design/%s/%s", design->shown.id, design->shown.challenge),
        design->shown.blueprint,
        wording_player(&asked->pool, design->shown.player.username,
                       design->shown.player.display_name),
        gallery_puzzle(asked, design)};
    // A caption would score a challenge's fixed parts as though they were a solution.
    bool bare = design->shown.is_challenge && text_starts_with(file, "picture.");
    return (!bare || text_equal(file, "picture.png")) &&
           pictures_send(asked, bare ? "floor.png" : file, subject);
}
