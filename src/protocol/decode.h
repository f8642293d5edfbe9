// From a line of text to a checked request.
#pragma once

#include "protocol/table.h"

enum { MESSAGE_MAX_BYTES = 1 << 20, MESSAGE_MAX_ID_BYTES = 100 };

json_t *decode_line(const char *line, size_t length, reason *why);

// Even when it fails, `out->def` names the message if that much was understood.
bool decode_message(const content *data, const json_t *message, request *out, reason *why);

// The id that a sender gave its message, if it is a usable one.
const json_t *decode_id(const json_t *message);
