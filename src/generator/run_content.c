// The content of a run after the first.
#include "base/array.h"
#include "content/sources.h"
#include "generator/generator.h"

content *content_for_run(const content *base, const content *old, uint64_t seed, reason *why) {
    content_source *sources = NULL;
    for (int i = 0; i < base->source_count; i++) {
        arrput(sources, base->sources[i]);
    }
    EACH_OF(file, old->sources, old->source_count) {
        if (!source_is_base(file) && !text_equal(file->pack, CONTENT_RUN_PACK)) {
            arrput(sources, *file);
        }
    }
    char *system = generator_write(sources, LENGTH(sources), seed, why);
    arrput(sources, ((content_source){CONTENT_RUN_PACK, "system.yaml", system}));
    content *data = system ? content_from_sources(sources, LENGTH(sources), why) : NULL;
    free(system);
    arrfree(sources);
    return data;
}
