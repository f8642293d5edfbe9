// libpq is used without blocking, so that a database which stops answering can be given up on.
#include "server/db/driver.h"

#include "base/format.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/sockets.h"

#include <libpq-fe.h>

enum { TYPE_BOOL = 16, TYPE_BYTEA = 17, TYPE_INT8 = 20, TYPE_TEXT = 25 };
// Longer than statement_timeout, by which a database that is well gives up first.
enum { ANSWER_MS = 15000, SCRIPT_MS = 3600 * 1000 };

typedef struct {
    PGconn *handle;
    struct {
        char *key;
        int value; // the statement's name, from 1
    } *prepared;
} postgres_link;

static void explain(const char *message, reason *why) {
    reason_set(why, "%.*s", (int)strcspn(message, "\n"), message);
}

static bool wait_for_result(PGconn *handle, int64_t deadline_ms, reason *why) {
    for (int unsent; (unsent = PQflush(handle)) != 0 || PQisBusy(handle);) {
        int64_t left = deadline_ms - clock_steady_ms();
        if (left <= 0) {
            return REFUSE(why, "PostgreSQL did not answer in time.");
        }
        if (unsent < 0 ||
            (descriptor_wait(PQsocket(handle), unsent, left) && !PQconsumeInput(handle))) {
            explain(PQerrorMessage(handle), why);
            return false;
        }
    }
    return true;
}

// Only the main message is passed on, since the details may quote values.
static db_status trouble_of(const PGresult *result, reason *why) {
    if (PQresultStatus(result) == PGRES_COMMAND_OK || PQresultStatus(result) == PGRES_TUPLES_OK) {
        return DB_FINE;
    }
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    explain(message ? message : PQresultErrorMessage(result), why);
    // A fault of the connection, a shutdown, a standby after a failover, or a prepared statement
    // that a migration has outdated: a new connection may cure each.
    if (!state || text_starts_with(state, "08") || text_starts_with(state, "57P") ||
        text_equal(state, "25006") || text_equal(state, "0A000")) {
        return DB_LOST;
    }
    if (text_equal(state, "53100") || text_equal(state, "58030")) {
        return DB_NO_ROOM;
    }
    return text_equal(state, "40001") || text_equal(state, "40P01") ? DB_CONFLICT : DB_ERROR;
}

static void add_cell(const PGresult *result, int row, int column, db_rows *out) {
    const char *text = PQgetvalue(result, row, column);
    Oid type = PQftype(result, column);
    if (type == TYPE_BYTEA) {
        size_t size = 0;
        unsigned char *bytes = PQunescapeBytea((const unsigned char *)text, &size);
        if (!bytes) {
            abort(); // out of memory
        }
        db_rows_add(out, 0, bytes, size);
        PQfreemem(bytes);
    } else if (type == TYPE_BOOL || type == TYPE_INT8) {
        db_rows_add(out, *text == 't' ? 1 : strtoll(text, NULL, 10), NULL, 0);
    } else {
        db_rows_add(out, 0, text, (size_t)PQgetlength(result, row, column));
    }
}

static void add_rows(PGresult *result, db_rows *out) {
    out->count = PQntuples(result);
    out->columns = PQnfields(result);
    out->changed = strtoll(PQcmdTuples(result), NULL, 10);
    for (int row = 0; row < out->count; row++) {
        for (int column = 0; column < out->columns; column++) {
            add_cell(result, row, column, out);
        }
    }
}

// Reads every result of what was sent, as libpq requires even after an error.
static db_status finish(PGconn *handle, int sent, int64_t ms, db_rows *out, reason *why) {
    if (!sent) {
        explain(PQerrorMessage(handle), why);
        return DB_LOST;
    }
    int64_t deadline = clock_steady_ms() + ms;
    db_status status = DB_FINE;
    while (wait_for_result(handle, deadline, why)) {
        PGresult *result = PQgetResult(handle);
        if (!result) {
            return PQstatus(handle) == CONNECTION_OK ? status : DB_LOST;
        }
        status = status ? status : trouble_of(result, why);
        if (!status && out) {
            add_rows(result, out);
        }
        PQclear(result);
    }
    return DB_LOST;
}

static db_status script(void *connection, const char *sql, reason *why) {
    PGconn *handle = ((postgres_link *)connection)->handle;
    return finish(handle, PQsendQuery(handle, sql), SCRIPT_MS, NULL, why);
}

typedef struct {
    int count;
    Oid types[DB_MAX_VALUES];
    const char *values[DB_MAX_VALUES];
    int sizes[DB_MAX_VALUES], binary[DB_MAX_VALUES];
    formatted numbers[DB_MAX_VALUES];
} parameters;

static void add_parameter(parameters *list, db_value value) {
    assert(list->count < DB_MAX_VALUES);
    int i = list->count++;
    list->types[i] = TYPE_TEXT;
    list->values[i] = value.bytes;
    if (value.kind == DB_KIND_INT) {
        list->types[i] = TYPE_INT8;
        list->numbers[i] = format_digits(value.number);
        list->values[i] = list->numbers[i].text;
    } else if (value.kind == DB_KIND_BLOB) {
        list->types[i] = TYPE_BYTEA;
        list->values[i] = value.bytes ? value.bytes : "";
        list->sizes[i] = (int)value.number;
        list->binary[i] = true;
    }
}

static db_status execute(void *connection, const char *sql, const db_value *values, db_rows *out,
                         reason *why) {
    postgres_link *link = connection;
    parameters list = {0};
    for (; values->kind; values++) {
        add_parameter(&list, *values);
    }
    int number = shget(link->prepared, sql);
    if (!number) {
        number = (int)shlen(link->prepared) + 1;
        char *own = db_translate(&db_postgres, sql);
        int sent =
            PQsendPrepare(link->handle, format_digits(number).text, own, list.count, list.types);
        free(own);
        db_status status = finish(link->handle, sent, ANSWER_MS, NULL, why);
        if (status) {
            return status;
        }
        shput(link->prepared, sql, number);
    }
    int sent = PQsendQueryPrepared(link->handle, format_digits(number).text, list.count,
                                   list.values, list.sizes, list.binary, 0);
    return finish(link->handle, sent, ANSWER_MS, out, why);
}

static void disconnect(void *connection) {
    postgres_link *link = connection;
    PQfinish(link->handle);
    shfree(link->prepared);
    free(link);
}

static void ignore_notice(void *context, const char *message) {
    (void)context;
    (void)message;
}

// libpq's own complaint about an address would quote it, password and all.
static bool check_address(const char *address, reason *why) {
    PQconninfoOption *options = PQconninfoParse(address, NULL);
    bool sound = options != NULL;
    for (const PQconninfoOption *option = options; sound && option->keyword; option++) {
        // An @ or / in a password spills the rest of it into these.
        bool spills = text_equal(option->keyword, "host") || text_equal(option->keyword, "dbname");
        sound = !spills || !option->val || !strchr(option->val, '@');
    }
    PQconninfoFree(options);
    return sound ||
           REFUSE(why, "The PostgreSQL address is malformed. Write it as "
                       "postgres://USER:PASSWORD@HOST:PORT/NAME, with %%40 for any other @.");
}

static bool set_up(PGconn *handle, reason *why) {
    const char *encoding = PQparameterStatus(handle, "server_encoding");
    if (encoding && !text_equal(encoding, "UTF8") && !text_equal(encoding, "SQL_ASCII")) {
        return REFUSE(why, "its encoding is %s, and players' names need UTF8.", encoding);
    }
    PQsetNoticeProcessor(handle, ignore_notice, NULL);
    // A server that hangs inside a transaction must not keep its locks for ever. And what we
    // accept must be on disk, whatever the cluster's habit.
    int sent = PQsendQuery(handle, "SET statement_timeout = '10s';"
                                   "SET idle_in_transaction_session_timeout = '10s';"
                                   "SELECT set_config('synchronous_commit', 'local', false)"
                                   " WHERE current_setting('synchronous_commit') = 'off'");
    return !finish(handle, sent, ANSWER_MS, NULL, why);
}

static void *connect_server(const char *address, reason *why) {
    if (!check_address(address, why)) {
        return NULL;
    }
    // The address overrides what comes before it.
    const char *keys[] = {"connect_timeout",           "keepalives_idle", "tcp_user_timeout",
                          "client_encoding",
                          "target_session_attrs", // or of several hosts it may choose a standby
                          "fallback_application_name", "dbname",          NULL};
    const char *values[] = {"5", "30", "15000", "UTF8", "read-write", "starjar", address, NULL};
    postgres_link *link = NEW(postgres_link);
    sh_new_strdup(link->prepared);
    link->handle = PQconnectdbParams(keys, values, true);
    reason cause;
    bool ready = PQstatus(link->handle) == CONNECTION_OK && PQsetnonblocking(link->handle, 1) == 0;
    explain(PQerrorMessage(link->handle), &cause);
    if (!ready || !set_up(link->handle, &cause)) {
        reason_set(why, "Can't use PostgreSQL: %s", cause.text);
        disconnect(link);
        return NULL;
    }
    return link;
}

// What an idle connection is sent is nearly always a farewell, and a new one costs little.
static bool is_alive(void *connection) {
    return !descriptor_wait(PQsocket(((postgres_link *)connection)->handle), false, 0);
}

const db_driver db_postgres = {
    .words = {[WORD_ID] = "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY",
              [WORD_BLOB] = "BYTEA",
              [WORD_NOW] = "CAST(extract(epoch FROM statement_timestamp()) * 1000 AS BIGINT)",
              [WORD_FOR_UPDATE] = "FOR UPDATE",
              [WORD_SKIP_LOCKED] = "FOR UPDATE SKIP LOCKED"},
    .parameter_mark = '$',
    .connect = connect_server,
    .disconnect = disconnect,
    .is_alive = is_alive,
    .execute = execute,
    .script = script};
