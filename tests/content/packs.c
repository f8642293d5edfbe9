#include "packs.h"

#include "base/memory.h"
#include "base/text.h"

content *try_packs(const char *const *texts, reason *why) {
    static content *base;
    base = base ? base : content_load(NULL, 0, why);
    if (!base) {
        return NULL;
    }
    static const char *const names[] = {"1.yaml", "2.yaml", "3.yaml"};
    content_source *sources = NULL;
    for (int i = 0; i < base->source_count; i++) {
        arrput(sources, base->sources[i]);
    }
    for (int i = 0; i < COUNT_OF(names) && texts[i]; i++) {
        arrput(sources, ((content_source){names[i], names[i], texts[i]}));
    }
    content *data = content_from_sources(sources, LENGTH(sources), why);
    arrfree(sources);
    return data;
}

content *load_pack(const char *text) {
    reason why;
    content *data = try_packs((const char *[]){text, NULL}, &why);
    if (!data) {
        fail_msg("%s", why.text);
    }
    return data;
}

void assert_pack_refused(const char *text, const char *expected) {
    reason why = {"It loaded."};
    content_free(try_packs((const char *[]){text, NULL}, &why));
    assert_contains(why.text, expected);
}

const place_def *place_named(const content *data, const char *name) {
    place_id id = content_find_place(data, name, NULL);
    assert_int_not_equal(id, NO_ID);
    return &data->places[id];
}

const item_def *item_named(const content *data, const char *name) {
    item_id id = content_find_item(data, name, NULL);
    assert_int_not_equal(id, NO_ID);
    return &data->items[id];
}

int32_t production_of(const content *data, const place_def *place, const char *item) {
    for (int i = 0; i < place->production_count; i++) {
        if (&data->items[place->production[i].goods.item] == item_named(data, item)) {
            return place->production[i].weight;
        }
    }
    return 0;
}
