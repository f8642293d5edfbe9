// A server's address as a player types it, and text that goes into one.
#include "base/text.h"
#include "net/transfer.h"

static bool is_local(const char *host) {
    bool numeric = !host[strspn(host, "0123456789.")];
    return text_equal(host, "localhost") || text_equal(host, "[::1]") ||
           (numeric && text_starts_with(host, "127."));
}

static bool take_address(net_address *out, const char *typed, reason *why) {
    url_parts url;
    if (!url_split(typed, &url)) {
        return REFUSE(why, "\"%s\" is not an address like https://example.org.", typed);
    }
    if (!text_equal(url.scheme, "http") && !text_equal(url.scheme, "https")) {
        return REFUSE(why, "A server's address starts with https:// or http://, not %s:.",
                      url.scheme);
    }
    if (url.has_more) {
        return REFUSE(why, "A server's address can't hold a name, a password, ? or #.");
    }
    for (char *letter = url.host; *letter; letter++) {
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    for (size_t end = strlen(url.path); end && url.path[end - 1] == '/'; end--) {
        url.path[end - 1] = '\0';
    }
    out->local = is_local(url.host);
    bool plain = strstr(typed, "://") ? text_equal(url.scheme, "http") : out->local;
    out->exposed = plain && !out->local;
    text_format(out->url, sizeof out->url, "%s://%s%s%s%s", plain ? "http" : "https", url.host,
                *url.port ? ":" : "", url.port, url.path);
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
    return take_address(out, trimmed, why);
}

net_escaped net_escape(const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~";
    net_escaped out = {""};
    for (size_t i = 0; text[i] && i < (sizeof out.text - 1) / 3; i++) {
        text_append(out.text, sizeof out.text, strchr(plain, text[i]) ? "%c" : "%%%02X",
                    (uint8_t)text[i]);
    }
    return out;
}
