// Finished pictures by name, within a bound on their bytes. The caller holds the lock.
#pragma once

#include "base/base.h"

typedef struct {
    char *name;
    const char *type;
    void *bytes;
    size_t size;
    int64_t last_use;
} cached_picture;

typedef struct {
    cached_picture *pictures; // an stb_ds array
    size_t size, max_size;
    int64_t uses;
} picture_cache;

// NULL if it is not there. It lasts until the next is added.
const cached_picture *picture_cache_find(picture_cache *cache, const char *name);
// Keeps a copy, in place of those that have gone unused the longest.
void picture_cache_add(picture_cache *cache, const char *name, const char *type, const void *bytes,
                       size_t size);
void picture_cache_free(picture_cache *cache);
