#include "factory/floor/inside.h"

factory_engine *engine_new(const content *data, engine_kind kind, size_t cache_bytes) {
    factory_engine *engine = NEW(factory_engine);
    engine->data = data;
    engine->kind = kind;
    engine->cache.limit = kind == ENGINE_FAST ? cache_bytes : 0;
    return engine;
}

void engine_limit_cache(factory_engine *engine, size_t cache_bytes) {
    engine->cache.limit = MIN(engine->cache.limit, cache_bytes);
}

static void free_tap_memory(factory_engine *engine) {
    free(engine->exits.counts);
    free(engine->exits.used);
    free(engine->needs);
}

void engine_free(factory_engine *engine) {
    if (!engine) {
        return;
    }
    assert(LENGTH(engine->floors) == 0);
    table_free(&engine->layouts.layouts);
    cache_free(&engine->cache);
    plot_layouts_forget(engine);
    event_free(&engine->wheel);
    free_tap_memory(engine);
    arrfree(engine->floors);
    free(engine);
}

void engine_reserve(factory_engine *engine, line_layout *layout) {
    event_reserve(&engine->wheel, layout);
    if (layout->size.tap_count >= engine->tap_capacity) {
        free_tap_memory(engine);
        engine->tap_capacity = 2 * layout->size.tap_count + 16;
        engine->exits.counts = NEW_ARRAY(int32_t, EXIT_FIRST_TAP + engine->tap_capacity);
        engine->exits.used = NEW_ARRAY(int32_t, EXIT_FIRST_TAP + engine->tap_capacity);
        engine->needs = NEW_ARRAY(int32_t, engine->tap_capacity);
    }
}

const char *engine_kind_name(engine_kind kind) {
    static const char *const names[] = {"reference", "event", "fast"};
    return names[kind];
}

engine_cache_use engine_cache_report(const factory_engine *engine) {
    return engine->cache.use;
}
