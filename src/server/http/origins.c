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

// Whether the page came from the visitor's own computer or network. A name could lead anywhere.
static bool is_nearby(arena *pool, const char *origin) {
    if (!is_origin(origin)) {
        return false;
    }
    const char *host = strstr(origin, "://") + strlen("://");
    host = *host == '[' ? arena_text(pool, host + 1, strcspn(host + 1, "]"))
                        : arena_text(pool, host, strcspn(host, ":"));
    ip_address address;
    return text_equal(host, "localhost") ||
           (ip_address_parse(host, &address) && (address.loopback || address.is_private));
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
    // A site on the internet must not see into a private network through a visitor's browser.
    ip_address client;
    bool intrudes = ip_address_parse(asked->address, &client) && client.is_private &&
                    !is_nearby(&asked->pool, origin);
    return intrudes || flag_is_set(flags, "allow-origin") ? NULL : "*";
}

bool origins_answer(exchange *ex) {
    request *asked = &ex->asked;
    const char *origin = request_header(asked, "Origin");
    const char *allowed = origin ? allowed_as(asked, origin) : NULL;
    if (!allowed || !text_starts_with(ex->path, "/api/")) {
        return false;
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

// A picture or a script is fetched with no Origin. "none" is an address that the user typed.
bool origins_is_from_page(const request *asked) {
    const char *site = request_header(asked, "Sec-Fetch-Site");
    return request_header(asked, "Origin") ||
           (site && !text_equal(site, "none") && !text_equal(site, "same-origin"));
}
