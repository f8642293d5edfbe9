// The carrier's end of streams, and all of those that are open.
#pragma once

#include "server/http/stream.h"

typedef struct stream_set stream_set;

stream_set *streams_new(void);
void streams_free(stream_set *set);
int streams_count(stream_set *set);
int64_t streams_dropped(stream_set *set); // so far, for falling behind
// A write is the only way to learn that a reader has gone, and it keeps proxies from hanging up.
void streams_keep_alive(stream_set *set);
void streams_end(stream_set *set);

// It is freed after both stream_close and stream_detach.
stream *stream_new(stream_set *set, size_t max_unsent);
void stream_detach(stream *out);

typedef struct {
    void (*sleep)(void *context), (*wake)(void *context);
    void *context;
} stream_reader;

// Gives the bytes copied, or -1 at the end. If it gives 0 the reader, unless NULL, has been put to
// sleep, and will be woken when there is more.
int64_t stream_read(stream *out, char *bytes, size_t size, const stream_reader *reader);
