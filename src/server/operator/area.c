// What the server says of itself.
#include "server/area.h"

#include "platform/clock.h"
#include "server/http/dispatch.h"
#include "server/http/router.h"
#include "server/metrics.h"

static void handle_health(request *asked) {
    if (db_number(asked->host->db, "SELECT count(*) FROM migrations") > 0) {
        reply_json(asked, 200, json_pack("{ss}", "status", "ok"));
    } else {
        reply_unavailable(asked);
    }
}

static void handle_info(request *asked) {
    reply_json(asked, 200,
               json_pack("{ss sI si}", "server", "starjar", "time", (json_int_t)clock_calendar_ms(),
                         "workshop_version", asked->host->book->version));
}

static void handle_metrics(request *asked) {
    server *host = asked->host;
    if (!asked->local && !flag_is_set(host->flags, "public-metrics")) {
        reply_error(asked, 403, "Metrics are only for the server's own machine.");
        return;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        abort(); // out of memory
    }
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

static const route routes[] = {{"GET", "/healthz", handle_health},
                               {"GET", "/metrics", handle_metrics},
                               {"GET", "/api/v1/info", handle_info},
                               {0}};

static const server_flag flags[] = {{"public-metrics", NULL, "Show /metrics to other machines too"},
                                    {0}};

const server_area server_area_operator = {.name = "operator", .routes = routes, .flags = flags};
