// The server's HTTP answers as C structs, in the words of schema.h. The server writes them, and the
// game and the web pages read them. docs/openapi.yaml describes the routes.
#pragma once

#include "protocol/schema.h"
#include "protocol/schema_begin.inc"

#include "protocol/api.def"

#include "protocol/schema_end.inc"
