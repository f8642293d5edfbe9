#include "server/pictures/cache.h"

#include "base/memory.h"
#include "base/text.h"

enum { MAX_PICTURES = 4096 }; // so that a search by name stays quick

const cached_picture *picture_cache_find(picture_cache *cache, const char *name) {
    for (int i = 0; i < LENGTH(cache->pictures); i++) {
        if (text_equal(cache->pictures[i].name, name)) {
            cache->pictures[i].last_use = ++cache->uses;
            return &cache->pictures[i];
        }
    }
    return NULL;
}

static void drop_stalest(picture_cache *cache) {
    int stalest = 0;
    for (int i = 1; i < LENGTH(cache->pictures); i++) {
        stalest = cache->pictures[i].last_use < cache->pictures[stalest].last_use ? i : stalest;
    }
    cache->size -= cache->pictures[stalest].size;
    free(cache->pictures[stalest].name);
    free(cache->pictures[stalest].bytes);
    arrdel(cache->pictures, (size_t)stalest);
}

void picture_cache_add(picture_cache *cache, const char *name, const char *type, const void *bytes,
                       size_t size) {
    if (size > cache->max_size) {
        return;
    }
    while (LENGTH(cache->pictures) &&
           (cache->size + size > cache->max_size || LENGTH(cache->pictures) == MAX_PICTURES)) {
        drop_stalest(cache);
    }
    cached_picture picture = {memory_copy_text(name), type, memory_copy(bytes, size), size,
                              ++cache->uses};
    arrput(cache->pictures, picture);
    cache->size += size;
}

void picture_cache_free(picture_cache *cache) {
    for (int i = 0; i < LENGTH(cache->pictures); i++) {
        free(cache->pictures[i].name);
        free(cache->pictures[i].bytes);
    }
    arrfree(cache->pictures);
}
