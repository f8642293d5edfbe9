#include "server/operator/commands.h"

#include "platform/signals.h"
#include "platform/sockets.h"
#include "server/accounts/accounts.h"
#include "server/http/listener.h"
#include "server/log.h"

enum { TICK_MS = 1000 };

static void serve_until_stopped(server *host) {
    printf("Starjar is serving at %s\n", host->url);
    fflush(stdout);
    server_log("started url=%s database=%s", host->url,
               db_is_postgres(host->db) ? "postgres" : "sqlite");
    while (!signals_is_stop(signals_next())) {
        server_tick(host);
        descriptor_wait(signals_descriptor(), false, TICK_MS);
    }
    server_log("stopping");
}

bool operator_serve(const server_flags *flags, reason *why) {
    server *host = server_open(flags, why);
    signals_catch_stops();
    listener *sockets = host ? listener_open(host, why) : NULL;
    bool started = sockets && server_start(host, why) && listener_start(sockets, why);
    if (started) {
        serve_until_stopped(host);
    }
    if (sockets) {
        listener_close(sockets);
    }
    server_close(host);
    if (started) {
        server_log("stopped");
    }
    return started;
}

// A mistyped path must not make a new database.
static bool find_database(const server_flags *flags, file_path *address, reason *why) {
    return server_database_address(flags, address, why) &&
           (strstr(address->text, "://") || file_exists(address->text) ||
            REFUSE(why, "There is no database at %s. Name it with --db.", address->text));
}

static server *open_existing(const server_flags *flags, reason *why) {
    file_path address;
    return find_database(flags, &address, why) ? server_open(flags, why) : NULL;
}

static bool report(bool done, const char *what, const char *subject) {
    if (done) {
        reason line;
        reason_set(&line, "%s %s.", what, subject);
        puts(line.text);
    }
    return done;
}

static bool back_up(const server_flags *flags, char **arguments, reason *why) {
    file_path address;
    bool done = find_database(flags, &address, why) && db_backup(address.text, arguments[0], why);
    return report(done, "Backed up to", arguments[0]);
}

static bool set_banned(const server_flags *flags, const char *name, bool banned, reason *why) {
    server *host = open_existing(flags, why);
    bool done = host && account_set_banned(host, name, banned, why);
    server_close(host);
    return report(done, banned ? "Banned" : "Lifted the ban on", name);
}

static bool ban(const server_flags *flags, char **arguments, reason *why) {
    return set_banned(flags, arguments[0], true, why);
}

static bool unban(const server_flags *flags, char **arguments, reason *why) {
    return set_banned(flags, arguments[0], false, why);
}

typedef struct {
    server *host;
    const removable *what;
    const char *id;
    reason *why;
} removal;

static bool store_removal(database *tx, void *context) {
    const removal *order = context;
    return order->what->remove(order->host, tx, order->id, order->why);
}

static const removable *find_removable(const char *kind, reason *why) {
    char kinds[256] = "";
    for (int i = 0; server_areas[i]; i++) {
        for (const removable *each = server_areas[i]->removables; each && each->kind; each++) {
            if (text_equal(each->kind, kind)) {
                return each;
            }
            text_append(kinds, sizeof kinds, "%s%s", *kinds ? ", " : "", each->kind);
        }
    }
    reason_set(why, "KIND must be one of %s; not %s.", kinds, kind);
    return NULL;
}

static bool remove_one(const server_flags *flags, char **arguments, reason *why) {
    removal order = {NULL, find_removable(arguments[0], why), arguments[1], why};
    order.host = order.what ? open_existing(flags, why) : NULL;
    if (!order.host) {
        return false;
    }
    db_outcome outcome = db_transaction(order.host->db, store_removal, &order);
    server_close(order.host);
    if (outcome == DB_FAILED) {
        return REFUSE(why, "The database failed.");
    }
    return report(outcome == DB_COMMITTED, "Removed", arguments[1]);
}

static bool list_routes(const server_flags *flags, char **arguments, reason *why) {
    static const char *const tokens[] = {"none", "optional", "required"};
    (void)flags;
    (void)arguments;
    (void)why;
    for (int i = 0; server_areas[i]; i++) {
        for (const route *def = server_areas[i]->routes; def && def->path; def++) {
            printf("%-7s %-45s %s\n", def->method, def->path, tokens[def->auth]);
        }
    }
    return true;
}

const operator_command operator_commands[] = {
    {"backup", "FILE", "Copies the database to a new file", 1, back_up},
    {"ban", "NAME", "Shuts an account out, and hides all that it has sent", 1, ban},
    {"unban", "NAME", "Lets it back in", 1, unban},
    {"remove", "KIND ID", "Takes one thing down, as in: remove entry 12", 2, remove_one},
    {"routes", "", "Lists the routes, and whether each needs a token", 0, list_routes},
    {0}};
