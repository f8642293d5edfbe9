#include "store/ranking.h"

#include "protocol/wire.h"

enum { BYTES_AROUND_A_COMMAND = 40 };

ranking ranking_read(database *db) {
    json_t *rows = database_select(db, "SELECT * FROM ranking");
    const json_t *row = json_array_get(rows, 0);
    ranking self = {.checked = history_mark_of(row)};
    text_printable(self.server, sizeof self.server, wire_text(row, "server"));
    text_printable(self.username, sizeof self.username, wire_text(row, "username"));
    text_printable(self.career, sizeof self.career, wire_text(row, "career"));
    text_printable(self.board.text, sizeof self.board.text, wire_text(row, "board"));
    reason_set(&self.refusal, "%s", wire_text(row, "refusal"));
    json_decref(rows);
    return self;
}

json_t *ranking_to_row(const ranking *self) {
    return json_pack("{ss ss ss ss sI sI ss ss}", "server", self->server, "username",
                     self->username, "career", self->career, "board", self->board.text, "sequence",
                     (json_int_t)self->checked.sequence, "tick", (json_int_t)self->checked.tick,
                     "history", self->checked.history.text, "refusal", self->refusal.text);
}

void ranking_write(database *db, json_t *row) {
    database_clear(db, "ranking");
    database_insert_one(db, "ranking", json_incref(row));
}

void ranking_trim_journal(database *db) {
    char sql[512];
    text_format(sql, sizeof sql,
                "DELETE FROM journal WHERE sequence <= (SELECT min(sequence) FROM"
                " (SELECT sequence FROM checkpoint"
                "  UNION ALL SELECT sequence FROM ranking WHERE refusal = ''"
                "  UNION ALL SELECT (SELECT coalesce(max(sequence), 0) FROM"
                "   (SELECT sequence, sum(length(message)) OVER (ORDER BY sequence DESC) AS bytes"
                "    FROM journal) WHERE bytes > %d) FROM ranking))",
                RANKING_KEPT_BYTES);
    database_run(db, sql);
}

static json_t *select_commands(save_file *save, const char *columns, history_mark from,
                               history_mark until, int64_t most) {
    return database_select(&save->db,
                           "SELECT %s FROM journal WHERE sequence > %" PRId64
                           " AND sequence <= %" PRId64 " ORDER BY sequence LIMIT %" PRId64,
                           columns, from.sequence, until.sequence, most);
}

bool ranking_has_commands(save_file *save, history_mark from, history_mark until) {
    json_t *rows = select_commands(save, "count(*) AS commands", from, until, 1);
    int64_t count = wire_int(json_array_get(rows, 0), "commands");
    json_decref(rows);
    return count == until.sequence - from.sequence;
}

bool ranking_marks_are_linked(save_file *save, history_mark one, history_mark other) {
    history_mark mark = one.sequence < other.sequence ? one : other;
    history_mark end = one.sequence < other.sequence ? other : one;
    json_t *rows = select_commands(save, "tick, message", mark, end, INT64_MAX);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        json_t *message = json_loads(wire_text(row, "message"), 0, NULL);
        mark = history_extend(mark, wire_int(row, "tick"), message);
        json_decref(message);
    }
    json_decref(rows);
    return mark.sequence == end.sequence && text_equal(mark.history.text, end.history.text);
}

json_t *ranking_upload(save_file *save, history_mark from, history_mark until, const char *hash,
                       reason *why) {
    save->db.error = SQLITE_OK;
    json_t *rows = select_commands(save, "tick, message", from, until, RANKING_UPLOAD_COMMANDS);
    if (save->db.error) {
        json_decref(rows);
        save_refuse(save, "", why);
        return NULL;
    }
    json_t *upload =
        json_pack("{s:I,s:s}", "sequence", (json_int_t)from.sequence, "history", from.history.text);
    json_t *commands = wire_put_list(upload, "commands");
    size_t count = 0;
    size_t bytes = 0;
    int64_t tick = from.tick;
    for (; count < json_array_size(rows); count++) {
        const json_t *row = json_array_get(rows, count);
        bytes += strlen(wire_text(row, "message")) + BYTES_AROUND_A_COMMAND;
        if (count && bytes > RANKING_UPLOAD_BYTES) {
            break;
        }
        tick = wire_int(row, "tick");
        json_t *command = wire_append_object(commands);
        wire_put_int(command, "tick", tick);
        wire_put(command, "message", json_loads(wire_text(row, "message"), 0, NULL));
    }
    // A journal with a gap is sent as if whole, so that the server's hash shows it up.
    bool whole = count == json_array_size(rows) && count < RANKING_UPLOAD_COMMANDS;
    wire_put_int(upload, "tick", whole ? until.tick : tick);
    if (whole) {
        wire_put_text(upload, "hash", hash);
    }
    json_decref(rows);
    return upload;
}
