// The browser's fetch, which runs by itself between frames. The browser decides whom to trust.
#include "net/transfer.h"

#include "base/memory.h"
#include "base/text.h"
#include "page.h"

#include <strings.h>

struct transfer_pool {
    transfer *first;
};

struct transfer {
    transfer_pool *pool;
    transfer_progress *progress;
    int id;
    transfer *next;
};

transfer_pool *transfer_pool_open(void) {
    return NEW(transfer_pool);
}

void transfer_pool_close(transfer_pool *pool) {
    free(pool);
}

static void read_headers(int id, transfer_progress *progress) {
    static const char events[] = "text/event-stream";
    char value[64];
    progress->is_events = page_fetch_header(id, "Content-Type", value, sizeof value) &&
                          strncasecmp(value, events, sizeof events - 1) == 0;
    if (page_fetch_header(id, "Retry-After", value, sizeof value)) {
        (void)text_to_int(value, &progress->retry_after);
    }
}

void transfer_pool_run(transfer_pool *pool) {
    for (transfer *each = pool->first; each; each = each->next) {
        transfer_progress *progress = each->progress;
        if (!progress->status && (progress->status = page_fetch_status(each->id))) {
            read_headers(each->id, progress);
            progress->moved++;
        }
        size_t size = page_fetch_waiting(each->id);
        if (size) {
            page_fetch_take(each->id, arraddnptr(progress->received, size));
            progress->moved += size;
        }
        progress->ended =
            page_fetch_has_ended(each->id, progress->failure.text, sizeof progress->failure.text);
    }
}

void transfer_pool_wait(transfer_pool *pool, int most_ms) {
    (void)pool, (void)most_ms;
}

void transfer_pool_wake(transfer_pool *pool) {
    (void)pool;
}

transfer *transfer_begin(transfer_pool *pool, transfer_order order, transfer_progress *progress) {
    char headers[2048] = "";
    for (const char *const *header = order.headers; *header; header++) {
        text_append(headers, sizeof headers, "%s%s", *headers ? "\n" : "", *header);
    }
    int id =
        page_fetch(order.method, order.url, headers, order.body, order.most_ms, order.max_bytes);
    transfer *self = NEW(transfer);
    *self = (transfer){pool, progress, id, pool->first};
    return pool->first = self;
}

void transfer_end(transfer *self) {
    transfer **link = &self->pool->first;
    while (*link != self) {
        link = &(*link)->next;
    }
    *link = self->next;
    page_fetch_close(self->id);
    free(self);
}

bool url_split(const char *text, url_parts *out) {
    if (!page_url_part(text, "more", out->path, sizeof out->path)) {
        return false;
    }
    out->has_more = *out->path;
    page_url_part(text, "scheme", out->scheme, sizeof out->scheme);
    page_url_part(text, "host", out->host, sizeof out->host);
    page_url_part(text, "port", out->port, sizeof out->port);
    return page_url_part(text, "path", out->path, sizeof out->path);
}
