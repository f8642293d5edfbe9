#include "server/server.h"

#include "base/hash.h"
#include "platform/entropy.h"
#include "server/area.h"
#include "server/budget.h"
#include "server/http/dispatch.h"
#include "server/http/router.h"

#include "area_list.h"
#include "platform/paths.h"

#include <sodium/core.h>

#define DECLARE(name) extern const server_area server_area_##name;
SERVER_AREAS(DECLARE)

#define ADDRESS(name) &server_area_##name,
const server_area *const server_areas[] = {SERVER_AREAS(ADDRESS) NULL};

bool server_database_address(const server_flags *flags, file_path *out, reason *why) {
    const char *given = flag_text(flags, "db");
    if (given) {
        text_copy(out->text, sizeof out->text, given);
    }
    return given || file_of_player("server.db", out, why);
}

static bool open_database(server *host, reason *why) {
    file_path address;
    if (!server_database_address(host->flags, &address, why)) {
        return false;
    }
    host->db = db_open(address.text, (int)flag_number(host->flags, "db-connections"), why);
    bool ready = host->db && db_migrate(host->db, "jobs", jobs_migrations, why);
    for (int i = 0; ready && server_areas[i]; i++) {
        const server_area *area = server_areas[i];
        ready = !area->migrations || db_migrate(host->db, area->name, area->migrations, why);
    }
    return ready;
}

server *server_open(const server_flags *flags, reason *why) {
    if (sodium_init() < 0) {
        reason_set(why, "libsodium can't start.");
        return NULL;
    }
    json_object_seed(0); // before there are threads to race for it
    server *host = NEW(server);
    host->flags = flags;
    host->states = NEW_ARRAY(void *, COUNT_OF(server_areas));
    text_copy(host->name, sizeof host->name, hash_format(entropy_bits()).text);
    host->book = puzzle_book_load(NULL, why);
    if (!host->book || !open_database(host, why)) {
        server_close(host);
        return NULL;
    }
    return host;
}

bool server_start(server *host, reason *why) {
    budgets_start(host);
    for (int i = 0; server_areas[i]; i++) {
        if (server_areas[i]->start && !server_areas[i]->start(host, &host->states[i], why)) {
            return false;
        }
        host->started_areas++;
    }
    host->router = router_new(host);
    jobs_start(host);
    dispatch_start(host);
    return true;
}

void server_tick(server *host) {
    streams_keep_alive(dispatch_streams(host));
    for (int i = 0; i < host->started_areas; i++) {
        if (server_areas[i]->tick) {
            server_areas[i]->tick(host, host->states[i]);
        }
    }
}

void server_drain(server *host) {
    if (atomic_exchange(&host->stopping, true)) {
        return;
    }
    if (host->dispatcher) {
        dispatch_finish_handlers(host);
    }
    for (int i = host->started_areas - 1; i >= 0; i--) {
        if (server_areas[i]->drain) {
            server_areas[i]->drain(host, host->states[i]);
        }
    }
    if (host->dispatcher) {
        dispatch_finish_answers(host);
    }
}

void server_close(server *host) {
    if (!host) {
        return;
    }
    server_drain(host);
    if (host->jobs) {
        jobs_stop(host);
    }
    for (int i = host->started_areas - 1; i >= 0; i--) {
        if (server_areas[i]->stop) {
            server_areas[i]->stop(host, host->states[i]);
        }
    }
    if (host->dispatcher) {
        dispatch_stop(host);
    }
    if (host->budgets) {
        budgets_stop(host);
    }
    router_free(host->router);
    db_close(host->db);
    puzzle_book_free(host->book);
    free(host->states);
    free(host);
}

void *server_state(const server *host, const server_area *area) {
    int index = 0;
    while (server_areas[index] != area) {
        index++;
    }
    return host->states[index];
}

void metric_heading(FILE *out, const char *name, const char *type, const char *help) {
    fprintf(out, "# HELP starjar_%s %s\n# TYPE starjar_%s %s\n", name, help, name, type);
}

void metric_gauge(FILE *out, const char *name, const char *help, int64_t value) {
    metric_heading(out, name, "gauge", help);
    fprintf(out, "starjar_%s %" PRId64 "\n", name, value);
}

void metric_counter(FILE *out, const char *name, const char *help, int64_t value) {
    metric_heading(out, name, "counter", help);
    fprintf(out, "starjar_%s %" PRId64 "\n", name, value);
}
