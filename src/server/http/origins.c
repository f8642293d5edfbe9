#include "server/http/origins.h"

#include <strings.h>

static bool is_origin(const char *text) {
    const char *mark = strstr(text, "://");
    const char *host = mark ? mark + strlen("://") : "";
    return *host && !strpbrk(host, "/?#* ");
}

bool origins_check_flags(const server_flags *flags, reason *why) {
    const char *given;
    for (int i = 0; (given = flag_text_at(flags, "allow-origin", i)); i++) {
        if (!is_origin(given)) {
            return REFUSE(why,
                          "--allow-origin needs a site such as https://jar.example, with no path, "
                          "not %s.",
                          given);
        }
    }
    return true;
}

// Of HOST or HOST:PORT. False for any name but localhost, since a name could lead anywhere.
static bool address_of_host(arena *pool, const char *host, ip_address *out) {
    host = *host == '[' ? arena_text(pool, host + 1, strcspn(host + 1, "]"))
                        : arena_text(pool, host, strcspn(host, ":"));
    return ip_address_parse(text_equal(host, "localhost") ? "127.0.0.1" : host, out);
}

static bool is_nearby(const ip_address *address) {
    return address->loopback || address->is_private;
}

// A site on the internet must not see into a visitor's own computer or network.
static bool intrudes(request *asked, const char *origin) {
    ip_address client, site;
    if (!ip_address_parse(asked->address, &client) || !is_nearby(&client)) {
        return false;
    }
    return !is_origin(origin) ||
           !address_of_host(&asked->pool, strstr(origin, "://") + strlen("://"), &site) ||
           !is_nearby(&site);
}

// By the browser's own word. "none" is an address that the user typed.
static bool is_from_another_site(const request *asked) {
    const char *site = request_header(asked, "Sec-Fetch-Site");
    return site && !text_equal(site, "none") && !text_equal(site, "same-origin");
}

// What Access-Control-Allow-Origin is to say, or NULL.
static const char *allowed_as(request *asked, const char *origin) {
    const server_flags *flags = asked->host->flags;
    const char *given;
    for (int i = 0; (given = flag_text_at(flags, "allow-origin", i)); i++) {
        if (strcasecmp(given, origin) == 0) {
            return origin;
        }
    }
    return flag_is_set(flags, "allow-origin") || intrudes(asked, origin) ? NULL : "*";
}

// A site that points its own name at this machine is its own origin, and is known only by that
// name.
static bool is_by_strange_name(request *asked) {
    const char *host = request_header(asked, "Host");
    return host && !address_of_host(&asked->pool, host, &(ip_address){0}) &&
           !text_equal(host, strstr(asked->host->url, "://") + strlen("://"));
}

bool origins_answer(exchange *ex) {
    request *asked = &ex->asked;
    if (asked->host->is_local && is_by_strange_name(asked)) {
        reply_error(asked, 403,
                    "Call this server as localhost or by its IP address. Behind a proxy, start it "
                    "with --trust-proxy.");
        return true;
    }
    const char *origin = request_header(asked, "Origin");
    if (!origin || !text_starts_with(ex->path, "/api/")) {
        return false;
    }
    const char *allowed = allowed_as(asked, origin);
    if (!allowed) {
        // A plain POST has no preflight, and would be carried out though its answer went unread.
        bool refused = is_from_another_site(asked);
        if (refused) {
            reply_error(asked, 403, "That site may not call this server: see --allow-origin.");
        }
        return refused;
    }
    reply_header(asked, "Access-Control-Allow-Origin", allowed);
    reply_header(asked, "Vary", "Origin");
    if (!text_equal(asked->method, "OPTIONS")) {
        reply_header(asked, "Access-Control-Expose-Headers", "Location, Retry-After");
        return false;
    }
    // Whatever the path, so that the call itself gets the refusal, which a page can read.
    reply_header(asked, "Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE");
    reply_header(asked, "Access-Control-Allow-Headers",
                 "Authorization, Content-Type, Last-Event-ID");
    reply_header(asked, "Access-Control-Max-Age", "7200");
    reply_bytes(asked, 204, "text/plain", NULL, 0);
    return true;
}

// A picture or a script is fetched with no Origin.
bool origins_may_be_from_page(request *asked) {
    return request_header(asked, "Origin") || is_from_another_site(asked) ||
           is_by_strange_name(asked);
}
