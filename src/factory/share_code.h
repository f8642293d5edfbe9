// Share codes: "SJ1", and then the padded base64 of a design's JSON, compressed by zlib.
// Whatever these return, the caller frees.
#pragma once

#include "base/memory.h"
#include "base/reason.h"

RETURNS_MEMORY char *share_code_encode(const char *json);

// Whether a code starts anywhere in the text, sound or not.
bool share_code_is_in(const char *text);

// The JSON of a design as people send it: plain, in a Markdown fence, or as a share code. A code
// may be wrapped, quoted as by mail, and have words before and after it. The JSON is not checked.
char *share_code_unwrap(const char *text, size_t max_bytes, reason *why);
