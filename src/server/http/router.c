#include "server/http/router.h"

#include "platform/clock.h"
#include "server/area.h"
#include "server/log.h"

static const int bucket_ms[] = {1, 5, 10, 25, 50, 100, 250, 1000, 5000};

struct router {
    known_route *routes;
    route missing_page;
    known_route unmatched;
    bool logs_all;
    atomic_llong buckets[COUNT_OF(bucket_ms) + 1], total_ms;
};

router *router_new(const server *host) {
    router *routes = NEW(router);
    routes->logs_all = flag_is_set(host->flags, "log-requests");
    routes->missing_page = (route){"*", "*"};
    routes->unmatched.def = &routes->missing_page;
    for (int i = 0; server_areas[i]; i++) {
        for (const route *def = server_areas[i]->routes; def && def->path; def++) {
            arrput(routes->routes, ((known_route){def, host->states[i]}));
        }
        if (server_areas[i]->not_found) {
            routes->missing_page.handle = server_areas[i]->not_found;
            routes->unmatched.state = host->states[i];
        }
    }
    return routes;
}

void router_free(router *routes) {
    if (routes) {
        arrfree(routes->routes);
        free(routes);
    }
}

// A slash at the end of the path is ignored. With `into`, it also notes the parts.
static bool matches(const char *pattern, const char *path, exchange *into) {
    while (*pattern) {
        if (*pattern != '{') {
            if (*pattern++ != *path++) {
                return false;
            }
            continue;
        }
        size_t name = strcspn(++pattern, "}"), suffix = strcspn(pattern + name + 1, "/");
        size_t segment = strcspn(path, "/");
        if (segment <= suffix) {
            return false;
        }
        if (into) {
            arena *pool = &into->asked.pool;
            const char *value = percent_decode(pool, path, segment - suffix, false);
            named_text part = {arena_text(pool, pattern, name), value ? value : ""};
            arrput(into->parts, part);
        }
        pattern += name + 1;
        path += segment - suffix;
    }
    return !*path || text_equal(path, "/");
}

// A proxy that rewrites paths wrongly leads here, so clients are told that nothing was judged.
static void reply_no_route(request *asked, int status, const reason *why) {
    reply_json(asked, status, json_pack("{ss sb}", "error", why->text, "no_route", true));
}

bool router_find(exchange *ex) {
    request *asked = &ex->asked;
    router *routes = asked->host->router;
    const char *method = text_equal(asked->method, "HEAD") ? "GET" : asked->method;
    char allowed[128] = "";
    for (int i = 0; !ex->known && i < LENGTH(routes->routes); i++) {
        const route *def = routes->routes[i].def;
        if (!matches(def->path, ex->path, NULL)) {
            continue;
        }
        if (text_equal(def->method, method)) {
            matches(def->path, ex->path, ex);
            ex->known = &routes->routes[i];
        } else if (!strstr(allowed, def->method)) {
            text_append(allowed, sizeof allowed, "%s%s", *allowed ? ", " : "", def->method);
        }
    }
    if (!ex->known && !*allowed && routes->missing_page.handle &&
        !text_starts_with(ex->path, "/api/")) {
        ex->known = &routes->unmatched;
    }
    reason why;
    if (ex->known) {
        asked->state = ex->known->state;
    } else if (*allowed) {
        reply_header(asked, "Allow", allowed);
        reason_set(&why, "%.200s takes %s, not %.20s.", ex->path, allowed, asked->method);
        reply_no_route(asked, 405, &why);
    } else {
        reason_set(&why, "There is nothing at %.200s.", ex->path);
        reply_no_route(asked, 404, &why);
    }
    return ex->known != NULL;
}

void router_record(exchange *ex) {
    const request *asked = &ex->asked;
    router *routes = asked->host->router;
    int64_t ms = clock_steady_ms() - ex->began_ms;
    int bucket = 0;
    while (bucket < COUNT_OF(bucket_ms) && ms > bucket_ms[bucket]) {
        bucket++;
    }
    routes->buckets[bucket]++;
    routes->total_ms += ms;
    (ex->known ? ex->known : &routes->unmatched)->answers[ex->status / 100 % 6]++;
    // Never the query, headers or body, where a client may have put a secret.
    if (routes->logs_all || (ex->status >= 500 && ex->status != 503)) {
        server_log("request from=%s account=%" PRId64 " status=%d ms=%" PRId64 " %.20s %.200s",
                   asked->address, asked->who.id, ex->status, ms, asked->method, ex->path);
    }
}

static void write_answers(known_route *known, FILE *out) {
    for (int digit = 1; digit < COUNT_OF(known->answers); digit++) {
        long long count = known->answers[digit];
        if (count) {
            fprintf(
                out,
                "starjar_http_requests_total{method=\"%s\",route=\"%s\",status=\"%dxx\"} %lld\n",
                known->def->method, known->def->path, digit, count);
        }
    }
}

void router_write_metrics(router *routes, FILE *out) {
    metric_heading(out, "http_requests_total", "counter", "Requests answered.");
    for (int i = 0; i < LENGTH(routes->routes); i++) {
        write_answers(&routes->routes[i], out);
    }
    write_answers(&routes->unmatched, out);

    metric_heading(out, "http_request_seconds", "histogram", "The time to answer.");
    long long count = 0;
    for (int i = 0; i < COUNT_OF(bucket_ms); i++) {
        count += routes->buckets[i];
        fprintf(out, "starjar_http_request_seconds_bucket{le=\"%g\"} %lld\n", bucket_ms[i] / 1e3,
                count);
    }
    count += routes->buckets[COUNT_OF(bucket_ms)];
    fprintf(out,
            "starjar_http_request_seconds_bucket{le=\"+Inf\"} %lld\n"
            "starjar_http_request_seconds_sum %.3f\nstarjar_http_request_seconds_count %lld\n",
            count, (double)routes->total_ms / 1e3, count);
}
