#include "server/http/stream.h"

#include "platform/clock.h"

#include <pthread.h>

enum { QUIET_MS = 10000 };

struct stream {
    pthread_mutex_t lock;
    stream_set *set;
    char *bytes; // an stb_ds array, of which the first `sent` are done with
    size_t sent, max_unsent;
    int64_t written_ms;
    bool ended;
    stream_reader sleeper;
    atomic_int holds;
};

struct stream_set {
    pthread_mutex_t lock; // taken before a stream's
    stream **open;
    atomic_llong dropped;
};

stream_set *streams_new(void) {
    stream_set *set = NEW(stream_set);
    pthread_mutex_init(&set->lock, NULL);
    return set;
}

void streams_free(stream_set *set) {
    arrfree(set->open);
    free(set);
}

int streams_count(stream_set *set) {
    pthread_mutex_lock(&set->lock);
    int count = LENGTH(set->open);
    pthread_mutex_unlock(&set->lock);
    return count;
}

int64_t streams_dropped(stream_set *set) {
    return set->dropped;
}

stream *stream_new(stream_set *set, size_t max_unsent) {
    stream *out = NEW(stream);
    pthread_mutex_init(&out->lock, NULL);
    out->set = set;
    out->max_unsent = max_unsent;
    out->written_ms = clock_steady_ms();
    out->holds = 2;
    pthread_mutex_lock(&set->lock);
    arrput(set->open, out);
    pthread_mutex_unlock(&set->lock);
    return out;
}

static void wake(stream *out) {
    if (out->sleeper.wake) {
        out->sleeper.wake(out->sleeper.context);
        out->sleeper = (stream_reader){0};
    }
}

static void end(stream *out) {
    pthread_mutex_lock(&out->lock);
    out->ended = true;
    wake(out);
    pthread_mutex_unlock(&out->lock);
}

void stream_close(stream *out) {
    end(out);
    if (--out->holds == 0) {
        arrfree(out->bytes);
        free(out);
    }
}

void stream_detach(stream *out) {
    stream_set *set = out->set;
    pthread_mutex_lock(&set->lock);
    for (int i = LENGTH(set->open) - 1; i >= 0; i--) {
        if (set->open[i] == out) {
            arrdelswap(set->open, i);
        }
    }
    pthread_mutex_unlock(&set->lock);
    stream_close(out);
}

bool stream_write(stream *out, const void *bytes, size_t size) {
    pthread_mutex_lock(&out->lock);
    if (!out->ended && arrlenu(out->bytes) - out->sent + size > out->max_unsent) {
        out->ended = true;
        out->set->dropped++;
    }
    bool open = !out->ended;
    if (open && size) {
        memcpy(arraddnptr(out->bytes, size), bytes, size);
        out->written_ms = clock_steady_ms();
    }
    wake(out);
    pthread_mutex_unlock(&out->lock);
    return open;
}

bool stream_is_open(stream *out) {
    pthread_mutex_lock(&out->lock);
    bool open = !out->ended;
    pthread_mutex_unlock(&out->lock);
    return open;
}

size_t stream_unsent(stream *out) {
    pthread_mutex_lock(&out->lock);
    size_t unsent = arrlenu(out->bytes) - out->sent;
    pthread_mutex_unlock(&out->lock);
    return unsent;
}

int64_t stream_read(stream *out, char *bytes, size_t size, const stream_reader *reader) {
    pthread_mutex_lock(&out->lock);
    size = MIN(size, arrlenu(out->bytes) - out->sent);
    int64_t result = (int64_t)size;
    if (size) {
        memcpy(bytes, out->bytes + out->sent, size);
        out->sent += size;
        if (2 * out->sent >= arrlenu(out->bytes)) {
            arrdeln(out->bytes, 0, out->sent);
            out->sent = 0;
        }
    } else if (out->ended) {
        result = -1;
    } else if (reader) {
        out->sleeper = *reader;
        reader->sleep(reader->context);
    }
    pthread_mutex_unlock(&out->lock);
    return result;
}

void streams_keep_alive(stream_set *set) {
    int64_t now = clock_steady_ms();
    pthread_mutex_lock(&set->lock);
    for (int i = 0; i < LENGTH(set->open); i++) {
        stream *out = set->open[i];
        pthread_mutex_lock(&out->lock);
        bool quiet = now - out->written_ms >= QUIET_MS;
        pthread_mutex_unlock(&out->lock);
        if (quiet) {
            stream_write(out, ":\n\n", 3);
        }
    }
    pthread_mutex_unlock(&set->lock);
}

void streams_end(stream_set *set) {
    pthread_mutex_lock(&set->lock);
    for (int i = 0; i < LENGTH(set->open); i++) {
        end(set->open[i]);
    }
    pthread_mutex_unlock(&set->lock);
}
