// What runs floors: a choice of method, working memory, and the cache of whole shifts.
// Every kind reaches the same state. An engine and its floors belong to one thread at a time.
#pragma once

#include "content/content.h"

typedef enum { ENGINE_REFERENCE, ENGINE_EVENT, ENGINE_FAST, ENGINE_KIND_COUNT } engine_kind;

#define ENGINE_CACHE_BYTES ((size_t)176 << 20)

typedef struct factory_engine factory_engine;

// The cache grows as needed, up to `cache_bytes` and an eighth more for skipping shifts.
// The content must outlive the engine, and the
// engine its floors.
factory_engine *engine_new(const content *data, engine_kind kind, size_t cache_bytes);
void engine_free(factory_engine *engine);
// Lowers that limit, before any floor has run.
void engine_limit_cache(factory_engine *engine, size_t cache_bytes);

const char *engine_kind_name(engine_kind kind);

typedef struct {
    int64_t hits, misses;     // shifts of one line
    int64_t skipped, strides; // shifts of floors that share a warehouse, and in how many goes
    int64_t flushes;
    size_t bytes, peak_bytes;
} engine_cache_use;
engine_cache_use engine_cache_report(const factory_engine *engine);
