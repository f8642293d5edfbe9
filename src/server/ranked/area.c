// The routes of ranked careers. docs/ranked.md says what they prove.
#include "protocol/wire.h"
#include "server/limiter.h"
#include "server/ranked/board.h"
#include "server/ranked/checking.h"
#include "server/ranked/issuing.h"

enum { UNKNOWN_IDS_A_MINUTE = 20 };

// A career that the database lacks may have been lost with a restore from a backup.
static bool take_back(request *asked, int64_t id, ranked_career *out) {
    const ranked_rules *rules = asked->state;
    database *db = asked->host->db;
    if (!request_within_rate(asked, rules->unknown_ids, (uint64_t)asked->who.id,
                             "An account may ask for", "unknown careers a minute")) {
        return false;
    }
    reason why;
    db_outcome outcome = issuing_take_back(db, rules, &asked->who, id, &why);
    if (outcome == DB_DECLINED) {
        reply_error(asked, 404, HISTORY_NO_CAREER " %" PRId64 " on this server. %s", id, why.text);
        return false;
    }
    if (outcome == DB_FAILED || !careers_read(db, id, out)) {
        reply_unavailable(asked);
        return false;
    }
    return true;
}

static bool find_own(request *asked, ranked_career *out) {
    int64_t id = 0;
    if (!request_part_id(asked, "id", &id)) {
        return false;
    }
    if (!careers_read(asked->host->db, id, out)) {
        reply_unavailable(asked);
        return false;
    }
    if (!out->id && !take_back(asked, id, out)) {
        return false;
    }
    if (out->account != asked->who.id) {
        reply_error(asked, 404, HISTORY_NO_CAREER " %" PRId64 " on this server.", id);
        return false;
    }
    return true;
}

static void reply_with_state(request *asked, int status, const ranked_career *career,
                             const char *state) {
    api_career answer = careers_describe(asked, career);
    answer.state = json_loads(state, 0, NULL);
    REPLY(asked, status, api_career, answer);
}

static void start_career(request *asked) {
    const ranked_rules *rules = asked->state;
    ranked_career career = {.account = asked->who.id};
    const char *board = wire_text(asked->json, "board");
    const char *name = wire_text(asked->json, "name");
    reason why;
    if (*board && !text_equal(board, rules->board.text)) {
        reply_error(asked, 409, "This server ranks another version of the game: %s.",
                    rules->board.text);
        return;
    }
    if (!text_player_name(career.name, *name ? name : asked->who.username, &why)) {
        reply_error(asked, 400, "%s", why.text);
        return;
    }
    checked_career start = {0};
    db_outcome stored = issuing_begin(asked->host->db, rules, &career, &start, &why);
    if (stored == DB_COMMITTED) {
        reply_with_state(asked, 201, &career, start.state);
    } else if (stored == DB_DECLINED) {
        reply_error(asked, 409, "%s", why.text);
    } else {
        reply_unavailable(asked);
    }
    checked_career_free(&start);
}

static void list_careers(request *asked) {
    ranked_career *careers = NULL;
    if (!careers_of_account(asked->host->db, asked->who.id, &careers)) {
        reply_unavailable(asked);
        return;
    }
    api_career_list list = {0};
    for (int i = 0; i < LENGTH(careers); i++) {
        *ADD_ROW(&asked->pool, list) = careers_describe(asked, &careers[i]);
    }
    json_t *answer = ENCODE(api_careers, list);
    arrfree(careers);
    reply_json(asked, 200, answer);
}

static void fetch_career(request *asked) {
    ranked_career career;
    if (!find_own(asked, &career)) {
        return;
    }
    char *state = careers_read_state(asked->host->db, &career);
    if (state) {
        reply_with_state(asked, 200, &career, state);
    } else {
        reply_unavailable(asked);
    }
    free(state);
}

static bool remove_one(database *tx, void *id) {
    return careers_remove(tx, *(int64_t *)id);
}

static void withdraw_career(request *asked) {
    ranked_career career;
    if (find_own(asked, &career)) {
        bool failed = db_transaction_locking(asked->host->db, remove_one, &career.id) == DB_FAILED;
        (failed ? reply_unavailable : reply_done)(asked);
    }
}

static void receive_journal(request *asked) {
    ranked_career career;
    if (find_own(asked, &career)) {
        checking_receive(asked, &career);
    }
}

static void read_board(request *asked) {
    const ranked_rules *rules = asked->state;
    ranked_excerpt wanted = {.board = request_query(asked, "board"),
                             .limit = WEALTH_USUAL_PAGE,
                             .viewer = asked->who.id};
    if (!request_query_int(asked, "tier", 2, rules->base->tier_count, &wanted.tier) ||
        !request_query_int(asked, "offset", 0, INT32_MAX, &wanted.offset) ||
        !request_query_int(asked, "limit", 1, WEALTH_MAX_PAGE, &wanted.limit)) {
        return;
    }
    size_t size = 0;
    char *text = ranked_board_text(asked->host, wanted, &size);
    if (text) {
        reply_json_text(asked, 200, text, size);
    } else {
        reply_unavailable(asked);
    }
}

static bool start(server *host, void **state, reason *why) {
    ranked_rules rules = {.at_once_ms = flag_number(host->flags, "journal-ms")};
    if (!issuing_load_secret(host->db, &rules, why)) {
        return false;
    }
    rules.base = content_load(NULL, 0, why);
    if (rules.base) {
        rules.board = history_board(rules.base);
        rules.boards = ranked_boards_new();
        rules.unknown_ids = limiter_new(UNKNOWN_IDS_A_MINUTE, 60000);
        *state = memory_copy(&rules, sizeof rules);
    }
    return rules.base;
}

static void stop(server *host, void *state) {
    (void)host;
    ranked_rules *rules = state;
    ranked_boards_free(rules->boards);
    limiter_free(rules->unknown_ids);
    content_free(rules->base);
    free(rules);
}

static bool remove_for_operator(server *host, database *tx, const char *id, reason *why) {
    (void)host;
    int64_t number = 0;
    return (text_to_int(id, &number) && careers_remove(tx, number)) ||
           REFUSE(why, "There is no ranked career %s.", id);
}

static void account_changed(server *host, database *tx, int64_t account_id) {
    (void)host;
    careers_touch(tx, account_id);
}

static const route routes[] = {
    {"POST", "/api/v1/careers", start_career, AUTH_REQUIRED},
    {"GET", "/api/v1/careers", list_careers, AUTH_REQUIRED},
    {"GET", "/api/v1/careers/{id}", fetch_career, AUTH_REQUIRED, LANE_SLOW},
    {"DELETE", "/api/v1/careers/{id}", withdraw_career, AUTH_REQUIRED},
    {"POST", "/api/v1/careers/{id}/journal", receive_journal, AUTH_REQUIRED, LANE_SLOW,
     UPLOAD_MAX_BYTES},
    {"GET", "/api/v1/wealth", read_board, AUTH_OPTIONAL},
    {0},
};

static const server_flag flags[] = {
    {"journal-ms", "N", "Checking time after which a career's journal goes to the queue", 250, 0,
     5000},
    {0},
};

const server_area server_area_ranked = {
    .name = "ranked",
    .routes = routes,
    .flags = flags,
    .migrations = ranked_migrations,
    .jobs = (const job_kind[]){{RANKED_JOB, checking_run_job, checking_give_up}, {0}},
    .removables = (const removable[]){{"career", remove_for_operator}, {0}},
    .start = start,
    .stop = stop,
    .account_changed = account_changed,
};
