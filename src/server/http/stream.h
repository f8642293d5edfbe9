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
