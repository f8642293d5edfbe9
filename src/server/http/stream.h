// An answer that goes on: server-sent events. An open stream takes no thread, and any may write.
#pragma once

#include "server/http/request.h"

typedef struct stream stream;

// Answers 200 as text/event-stream. A comment is sent when it has long been quiet, so write whole
// events. A reader who falls more than `max_unsent` bytes behind is dropped.
stream *reply_stream(request *asked, size_t max_unsent);

// Never blocks. False once the reader is gone or dropped, or the server is stopping.
bool stream_write(stream *out, const void *bytes, size_t size);
bool stream_is_open(stream *out);
size_t stream_unsent(stream *out);

// Ends it after what was written. Call it exactly once, even if the reader is gone.
void stream_close(stream *out);

// For the files of this folder: the reading end of streams, and all of those that are open.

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
