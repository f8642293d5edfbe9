// A server's address as a player types it, and text that goes into one.
#include "base/text.h"
#include "net/http.h"

#include <curl/curl.h>

static bool take_part(CURLU *url, CURLUPart part, char *out, size_t size) {
    char *text = NULL;
    bool present = curl_url_get(url, part, &text, CURLU_NO_DEFAULT_PORT) == CURLUE_OK;
    text_copy(out, size, present ? text : "");
    curl_free(text);
    return present;
}

static bool is_local(const char *host) {
    bool numeric = !host[strspn(host, "0123456789.")];
    return text_equal(host, "localhost") || text_equal(host, "[::1]") ||
           (numeric && text_starts_with(host, "127."));
}

static bool take_address(net_address *out, CURLU *url, const char *typed, reason *why) {
    char scheme[16];
    char host[sizeof out->url];
    char port[8];
    char path[sizeof out->url];
    bool guessed = !strstr(typed, "://");
    unsigned flags = CURLU_DEFAULT_SCHEME | CURLU_NON_SUPPORT_SCHEME;
    if (curl_url_set(url, CURLUPART_URL, typed, flags) != CURLUE_OK) {
        return REFUSE(why, "\"%s\" is not an address like https://example.org.", typed);
    }
    take_part(url, CURLUPART_SCHEME, scheme, sizeof scheme);
    if (!text_equal(scheme, "http") && !text_equal(scheme, "https")) {
        return REFUSE(why, "A server's address starts with https:// or http://, not %s:.", scheme);
    }
    if (take_part(url, CURLUPART_USER, path, sizeof path) ||
        take_part(url, CURLUPART_QUERY, path, sizeof path) ||
        take_part(url, CURLUPART_FRAGMENT, path, sizeof path)) {
        return REFUSE(why, "A server's address can't hold a name, a password, ? or #.");
    }
    take_part(url, CURLUPART_HOST, host, sizeof host);
    for (char *letter = host; *letter; letter++) {
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    take_part(url, CURLUPART_PATH, path, sizeof path);
    for (size_t end = strlen(path); end && path[end - 1] == '/'; end--) {
        path[end - 1] = '\0';
    }
    bool has_port = take_part(url, CURLUPART_PORT, port, sizeof port);
    out->local = is_local(host);
    bool plain = guessed ? out->local : text_equal(scheme, "http");
    out->exposed = plain && !out->local;
    text_format(out->url, sizeof out->url, "%s://%s%s%s%s", plain ? "http" : "https", host,
                has_port ? ":" : "", port, path);
    return true;
}

bool net_address_parse(net_address *out, const char *typed, reason *why) {
    enum { MAX_BYTES = 255 };
    typed += strspn(typed, " \t");
    size_t length = strlen(typed);
    while (length && strchr(" \t\r\n", typed[length - 1])) {
        length--;
    }
    if (!length || length > MAX_BYTES) {
        return REFUSE(why, "A server's address needs 1 to %d characters.", MAX_BYTES);
    }
    char trimmed[MAX_BYTES + 1];
    text_copy(trimmed, length + 1, typed);
    // libcurl must start before even its URL functions. Only the first start does any work.
    CURLU *url = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_url() : NULL;
    if (!url) {
        return REFUSE(why, "The game can't go online, since libcurl did not start.");
    }
    bool taken = take_address(out, url, trimmed, why);
    curl_url_cleanup(url);
    return taken;
}

net_escaped net_escape(const char *text) {
    net_escaped out;
    (void)curl_global_init(CURL_GLOBAL_DEFAULT); // it has, if there is a server to send this to
    char *escaped = curl_easy_escape(NULL, text, (int)strnlen(text, (sizeof out.text - 1) / 3));
    text_copy(out.text, sizeof out.text, escaped ?: "");
    curl_free(escaped);
    return out;
}
