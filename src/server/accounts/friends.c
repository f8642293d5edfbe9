// Following needs no consent, since it only narrows boards that anyone may read.
#include "server/accounts/internal.h"

bool account_circle(database *db, int64_t id, int64_t **ids) {
    db_rows rows = db_query(db, "SELECT friend FROM friends WHERE account = $1", DB_INT(id));
    arrput(*ids, id);
    for (int i = 0; i < rows.count; i++) {
        arrput(*ids, db_int(&rows, i, 0));
    }
    db_rows_free(&rows);
    return rows.ok;
}

void handle_friends(request *asked) {
    db_rows rows = db_query(asked->host->db,
                            "SELECT a.username, a.display_name, EXISTS"
                            " (SELECT 1 FROM friends b WHERE b.account = a.id AND b.friend = $1)"
                            " FROM friends f JOIN accounts a ON a.id = f.friend"
                            " WHERE f.account = $1 AND a.banned = 0 ORDER BY a.name_key",
                            DB_INT(asked->who.id));
    if (!rows.ok) {
        reply_unavailable(asked);
        return;
    }
    json_t *list = json_array();
    for (int i = 0; i < rows.count; i++) {
        json_array_append_new(list, json_pack("{ss ss sb}", "username", db_text(&rows, i, 0),
                                              "display_name", db_text(&rows, i, 1), "mutual",
                                              (int)db_int(&rows, i, 2)));
    }
    db_rows_free(&rows);
    reply_json(asked, 200, json_pack("{so}", "friends", list));
}

typedef struct {
    int64_t follower;
    account followed;
} friendship;

static bool find_friend(request *asked, friendship *out) {
    const char *name = request_part(asked, "username");
    out->follower = asked->who.id;
    account_lookup found = account_by_name(asked->host->db, name, &out->followed);
    if (found == ACCOUNT_FAILED) {
        reply_unavailable(asked);
    } else if (found != ACCOUNT_FOUND) {
        reply_error(asked, 404, "No player is called %.100s.", name);
    }
    return found == ACCOUNT_FOUND;
}

static bool store_friend(database *tx, void *context) {
    const friendship *pair = context;
    db_run(tx, "INSERT INTO friends (account, friend) VALUES ($1, $2) ON CONFLICT DO NOTHING",
           DB_INT(pair->follower), DB_INT(pair->followed.id));
    return db_number(tx, "SELECT count(*) FROM friends WHERE account = $1",
                     DB_INT(pair->follower)) <= ACCOUNT_MAX_FRIENDS;
}

void handle_follow(request *asked) {
    friendship pair;
    if (!find_friend(asked, &pair)) {
        return;
    }
    if (pair.followed.id == pair.follower) {
        reply_error(asked, 422,
                    "You can't follow yourself: you are always on your friends' board.");
        return;
    }
    db_outcome outcome = db_transaction(asked->host->db, store_friend, &pair);
    if (outcome == DB_DECLINED) {
        reply_error(asked, 422, "You can follow at most %d players.", ACCOUNT_MAX_FRIENDS);
    } else {
        (outcome == DB_FAILED ? reply_unavailable : handle_friends)(asked);
    }
}

void handle_unfollow(request *asked) {
    friendship pair;
    if (find_friend(asked, &pair)) {
        int64_t gone =
            db_run(asked->host->db, "DELETE FROM friends WHERE account = $1 AND friend = $2",
                   DB_INT(pair.follower), DB_INT(pair.followed.id));
        (gone < 0 ? reply_unavailable : handle_friends)(asked);
    }
}
