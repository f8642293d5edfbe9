// The gallery's routes and tables.
#include "server/accounts/accounts.h"
#include "server/gallery/gallery.h"

enum { USUAL_PAGE = 24, MAX_PAGE = 100, MAX_OFFSET = 1000000, TOP_TAGS = 30, MAX_BODY = 256 << 10 };

static api_design describe(request *asked, const gallery_design *design) {
    const fraction *scores = design->scores.of;
    api_design out = design->shown;
    out.mine = design->account == asked->who.id;
    out.scores.throughput =
        arena_format(&asked->pool, "%s", fraction_exact(scores[SCORE_THROUGHPUT]).text);
    out.scores.cost = scores[SCORE_COST].numerator;
    out.scores.footprint = scores[SCORE_FOOTPRINT].numerator;
    out.scores.power = scores[SCORE_POWER].numerator;
    if (scores[SCORE_BALANCED].numerator) {
        out.scores.balanced = score_to_json(SCORE_BALANCED, scores[SCORE_BALANCED]);
    }
    return out;
}

// Answers the request itself if there is none.
static bool find(request *asked, const char *id, gallery_design *out) {
    int found = gallery_read(asked->host->db, id, asked->who.id, &asked->pool, out);
    if (found < 0) {
        reply_unavailable(asked);
    } else if (found == 0) {
        reply_error(asked, 404, "There is no such design. It may have been taken down.");
    }
    return found > 0;
}

static void reply_design(request *asked, int status, const char *id) {
    gallery_design design;
    if (find(asked, id, &design)) {
        REPLY(asked, status, api_design, describe(asked, &design));
    }
}

static bool read_query(request *asked, gallery_query *out) {
    reason why;
    if (!gallery_query_of(&asked->pool, request_query(asked, "q"), request_query(asked, "tag"),
                          request_query(asked, "sort"), out, &why)) {
        reply_error(asked, 400, "%s", why.text);
        return false;
    }
    out->viewer = asked->who.id;
    out->limit = USUAL_PAGE;
    const char *username = request_query(asked, "username");
    if (username && *username) {
        account owner;
        account_lookup found = account_by_name(asked->host->db, username, &owner);
        if (found == ACCOUNT_FAILED) {
            reply_unavailable(asked);
            return false;
        }
        out->account = found == ACCOUNT_FOUND ? owner.id : NO_ID;
    }
    return request_query_int(asked, "offset", 0, MAX_OFFSET, &out->offset) &&
           request_query_int(asked, "limit", 1, MAX_PAGE, &out->limit);
}

static void list(request *asked) {
    gallery_query query;
    gallery_page page;
    if (!read_query(asked, &query)) {
        return;
    }
    if (!gallery_list(asked->host->db, &query, &asked->pool, &page)) {
        reply_unavailable(asked);
        return;
    }
    api_design_list designs = {0};
    for (int i = 0; i < page.count; i++) {
        *ADD_ROW(&asked->pool, designs) = describe(asked, &page.designs[i]);
    }
    reply_json(asked, 200, ENCODE(api_gallery, page.total, query.offset, designs));
}

static void list_tags(request *asked) {
    db_rows rows = gallery_top_tags(asked->host->db, TOP_TAGS);
    api_tag_list tags = {0};
    for (int i = 0; i < rows.count; i++) {
        *ADD_ROW(&asked->pool, tags) = (api_tag){db_text(&rows, i, 0), db_int(&rows, i, 1)};
    }
    reply_rows(asked, rows, ENCODE(api_tags, tags));
}

static void publish(request *asked) {
    const char *id = NULL;
    int status = gallery_publish(asked, &id);
    if (status) {
        reply_design(asked, status, id);
    }
}

static void show(request *asked) {
    reply_design(asked, 200, request_part(asked, "id"));
}

static void show_picture(request *asked) {
    gallery_design design;
    if (find(asked, request_part(asked, "id"), &design)) {
        gallery_send_picture(asked, &design, "picture.png");
    }
}

static void take_down(request *asked) {
    gallery_design design;
    if (!find(asked, request_part(asked, "id"), &design)) {
        return;
    }
    if (design.account != asked->who.id) {
        reply_error(asked, 403, "Only the player who shared a design can take it down.");
    } else if (db_run(asked->host->db, "DELETE FROM gallery_designs WHERE id = $1 AND removed = 0",
                      DB_INT(design.row)) < 0) {
        reply_unavailable(asked);
    } else {
        reply_done(asked);
    }
}

// Counted afresh each time, so that the total can never drift from the votes.
#define RECOUNT                                                                     \
    "UPDATE gallery_designs SET votes = (SELECT count(*) FROM gallery_votes v"      \
    " JOIN accounts a ON a.id = v.account WHERE v.design = gallery_designs.id AND " \
    "a.banned = 0)"

typedef struct {
    int64_t design, account;
    bool in_favour;
} ballot;

static bool cast(database *tx, void *context) {
    const ballot *vote = context;
    if (db_number(tx, "SELECT id FROM gallery_designs WHERE id = $1 {for_update}",
                  DB_INT(vote->design)) <= 0) {
        return false;
    }
    db_run(
        tx,
        vote->in_favour
            ? "INSERT INTO gallery_votes (design, account) VALUES ($1, $2) ON CONFLICT DO NOTHING"
            : "DELETE FROM gallery_votes WHERE design = $1 AND account = $2",
        DB_INT(vote->design), DB_INT(vote->account));
    db_run(tx, RECOUNT " WHERE id = $1", DB_INT(vote->design));
    return true;
}

static void vote(request *asked) {
    gallery_design design;
    if (!find(asked, request_part(asked, "id"), &design)) {
        return;
    }
    ballot choice = {design.row, asked->who.id, !text_equal(asked->method, "DELETE")};
    if (choice.in_favour && design.account == asked->who.id) {
        reply_error(asked, 403, "You can't vote for your own design.");
    } else if (db_transaction_locking(asked->host->db, cast, &choice) == DB_FAILED) {
        reply_unavailable(asked);
    } else {
        reply_design(asked, 200, design.shown.id);
    }
}

static void account_changed(server *host, database *tx, int64_t account_id) {
    (void)host;
    db_run(tx, RECOUNT " WHERE id IN (SELECT design FROM gallery_votes WHERE account = $1)",
           DB_INT(account_id));
    gallery_index(tx, 0, account_id);
}

// Its row stays, so that the same account can't share it again.
static bool remove_design(server *host, database *tx, const char *id, reason *why) {
    (void)host;
    return db_run(tx, "UPDATE gallery_designs SET removed = 1 WHERE slug = $1", DB_TEXT(id)) > 0 ||
           REFUSE(why, "No shared design has the id %s.", id);
}

static const char *const migrations[] = {
    "CREATE TABLE gallery_designs ("
    " id {id}, slug TEXT NOT NULL UNIQUE, account BIGINT NOT NULL REFERENCES accounts (id),"
    " layout TEXT NOT NULL, created_at BIGINT NOT NULL,"
    " removed BIGINT NOT NULL DEFAULT 0, votes BIGINT NOT NULL DEFAULT 0,"
    " settled BIGINT, rate_numerator BIGINT, rate_denominator BIGINT, rate_order BIGINT,"
    " cost BIGINT, footprint BIGINT, power BIGINT, product TEXT,"
    " name TEXT, tags TEXT, search TEXT, description TEXT, code TEXT,"
    " UNIQUE (account, layout));"
    "CREATE INDEX gallery_by_votes ON gallery_designs (votes, id);"
    "CREATE TABLE gallery_tags ("
    " id {id}, design BIGINT NOT NULL REFERENCES gallery_designs (id) ON DELETE CASCADE,"
    " tag TEXT NOT NULL, UNIQUE (tag, design));"
    "CREATE INDEX gallery_tags_by_design ON gallery_tags (design);"
    "CREATE TABLE gallery_votes ("
    " design BIGINT NOT NULL REFERENCES gallery_designs (id) ON DELETE CASCADE,"
    " account BIGINT NOT NULL REFERENCES accounts (id), PRIMARY KEY (design, account));"
    "CREATE INDEX gallery_votes_by_account ON gallery_votes (account);",
    // The jobs are nobody's, and take their turn after any player's.
    "ALTER TABLE gallery_designs ADD COLUMN challenge TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE gallery_designs ADD COLUMN makes TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE gallery_designs ADD COLUMN balanced BIGINT NOT NULL DEFAULT 0;"
    "INSERT INTO jobs (kind, subject, account, turn)"
    " SELECT '" GALLERY_UPGRADE_JOB "', id, 0, 1000 FROM gallery_designs WHERE removed = 0;",
    // The challenge that a design solves without naming it, and its digest as an entry.
    "ALTER TABLE gallery_designs ADD COLUMN solves TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE gallery_designs ADD COLUMN digest {blob};"
    "CREATE INDEX gallery_by_digest ON gallery_designs (digest);",
    // A player's challenge. `challenge` is then its own id, and the scores are its proof's.
    "ALTER TABLE gallery_designs ADD COLUMN is_challenge BIGINT NOT NULL DEFAULT 0;"
    "CREATE INDEX gallery_by_challenge ON gallery_designs (challenge, is_challenge);",
    NULL};

static const route routes[] = {
    {"GET", "/api/v1/gallery", list, AUTH_OPTIONAL},
    {"POST", "/api/v1/gallery", publish, AUTH_REQUIRED, LANE_SLOW, MAX_BODY},
    {"GET", "/api/v1/gallery/tags", list_tags},
    {"GET", "/api/v1/gallery/{id}", show, AUTH_OPTIONAL},
    {"DELETE", "/api/v1/gallery/{id}", take_down, AUTH_REQUIRED},
    {"GET", "/api/v1/gallery/{id}/picture.png", show_picture},
    {"PUT", "/api/v1/gallery/{id}/vote", vote, AUTH_REQUIRED},
    {"POST", "/api/v1/gallery/{id}/vote", vote, AUTH_REQUIRED},
    {"DELETE", "/api/v1/gallery/{id}/vote", vote, AUTH_REQUIRED},
    {0}};

static const server_flag flags[] = {
    {"gallery-designs", "N", "Designs that an account may share", 100, 0, 1000000}, {0}};
static const job_kind jobs[] = {{GALLERY_UPGRADE_JOB, gallery_upgrade}, {0}};
static const removable removables[] = {{"design", remove_design}, {0}};

const server_area server_area_gallery = {"gallery",
                                         routes,
                                         migrations,
                                         flags,
                                         .jobs = jobs,
                                         .removables = removables,
                                         .account_changed = account_changed};
