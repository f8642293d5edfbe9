// The content of a run after the first.
#include "content/content.h"

#include "content/sources.h"

content *content_for_run(const content *base, const content *old, uint64_t seed, reason *why) {
    (void)seed;
    content_source *sources = NULL;
    for (int i = 0; i < base->source_count; i++) {
        arrput(sources, base->sources[i]);
    }
    for (const content_source *file = old->sources; file < old->sources + old->source_count;
         file++) {
        if (!source_is_base(file) && !text_equal(file->pack, CONTENT_RUN_PACK)) {
            arrput(sources, *file);
        }
    }
    content *data = content_from_sources(sources, LENGTH(sources), why);
    arrfree(sources);
    return data;
}
