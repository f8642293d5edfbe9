// What the server says of itself.
#include "server/area.h"
#include "server/memory_stream.h"

#include "platform/clock.h"
#include "server/http/dispatch.h"
#include "server/http/router.h"

#include <sodium/crypto_generichash.h>

enum { TOKEN_LEAST_BYTES = 16, TOKEN_FILE_BYTES = 1024 };

// The area's state, where there is a token for /metrics.
typedef struct {
    unsigned char bytes[crypto_generichash_BYTES];
} token_hash;

static void handle_health(request *asked) {
    reason why;
    if (db_is_healthy(asked->host->db, &why)) {
        reply_json(asked, 200, json_pack("{ss}", "status", "ok"));
    } else {
        reply_error(asked, 503, "%s", why.text);
    }
}

static void handle_info(request *asked) {
    reply_json(asked, 200,
               ENCODE(api_info, "starjar", clock_calendar_ms(), asked->host->book->version));
}

// Hashes are compared, so that the time taken tells nothing of the token.
static token_hash hash_token(const char *token) {
    token_hash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, (const unsigned char *)token, strlen(token),
                       NULL, 0);
    return hash;
}

static bool has_metrics_token(const request *asked) {
    const token_hash *wanted = asked->state;
    const char *given = request_bearer_token(asked);
    return wanted && given &&
           memcmp(hash_token(given).bytes, wanted->bytes, sizeof wanted->bytes) == 0;
}

static void handle_metrics(request *asked) {
    server *host = asked->host;
    if (!asked->local && !has_metrics_token(asked) && !flag_is_set(host->flags, "public-metrics")) {
        reply_error(asked, 403,
                    "Metrics need the token of the server's --metrics-token, unless it has "
                    "--trust-local or --public-metrics.");
        return;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_stream(&text, &size);
    router_write_metrics(host->router, out);
    dispatch_write_metrics(host, out);
    jobs_write_metrics(host, out);
    metric_heading(out, "cpu_seconds_total", "counter", "Processor time used.");
    fprintf(out, "starjar_cpu_seconds_total %.3f\n", (double)clock_cpu_ns() / 1e9);
    for (int i = 0; server_areas[i]; i++) {
        if (server_areas[i]->metrics) {
            server_areas[i]->metrics(host, host->states[i], out);
        }
    }
    fclose(out);
    reply_taking(asked, 200, "text/plain; version=0.0.4; charset=utf-8", text, size);
}

static bool start(server *host, void **state, reason *why) {
    const char *path = flag_text(host->flags, "metrics-token");
    char *token = path ? file_read_text(path, TOKEN_FILE_BYTES, why) : NULL;
    if (!token) {
        return !path;
    }
    token[strcspn(token, " \t\r\n")] = '\0';
    if (strlen(token) >= TOKEN_LEAST_BYTES) {
        token_hash hash = hash_token(token);
        *state = memory_copy(&hash, sizeof hash);
    }
    free(token);
    return *state || REFUSE(why, "%s must start with a token of at least %d characters.", path,
                            TOKEN_LEAST_BYTES);
}

static void stop(server *host, void *state) {
    (void)host;
    free(state);
}

static const route routes[] = {{"GET", "/healthz", handle_health},
                               {"GET", "/metrics", handle_metrics},
                               {"GET", "/api/v1/info", handle_info},
                               {0}};

static const server_flag flags[] = {
    {"metrics-token", "FILE", "Show /metrics to whoever sends the token in this file"},
    {"public-metrics", NULL, "Show /metrics to everyone"},
    {0},
};

const server_area server_area_operator = {
    .name = "operator",
    .routes = routes,
    .migrations = db_health_migrations,
    .flags = flags,
    .start = start,
    .stop = stop,
};
