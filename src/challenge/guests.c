#include "challenge/guests.h"

#include "base/text.h"
#include "content/loader.h"

#include <stdatomic.h>

enum { BUCKET_COUNT = 256 };

typedef struct guest {
    puzzle_def puzzle;
    void **blocks; // an stb_ds array of all that the puzzle points to
    struct guest *next;
} guest;

struct guest_list {
    _Atomic(guest *) buckets[BUCKET_COUNT];
};

static void *keep(guest *owner, const void *block, size_t size) {
    if (!block || !size) {
        return NULL;
    }
    arrput(owner->blocks, memory_copy(block, size));
    return arrlast(owner->blocks);
}

#define KEEP_ARRAY(owner, array, count) keep(owner, array, (size_t)(count) * sizeof *(array))

static const char *keep_text(guest *owner, const char *text) {
    return text ? keep(owner, text, strlen(text) + 1) : NULL;
}

static guest *guest_new(const puzzle_def *from) {
    guest *self = NEW(guest);
    puzzle_def *copy = &self->puzzle;
    *copy = *from;
    copy->id = keep_text(self, from->id);
    copy->title = keep_text(self, from->title);
    copy->brief = keep_text(self, from->brief);
    copy->lesson = keep_text(self, from->lesson);
    copy->source.path = keep_text(self, from->source.path);
    copy->hints = KEEP_ARRAY(self, from->hints, from->hint_count);
    for (int i = 0; i < from->hint_count; i++) {
        copy->hints[i] = keep_text(self, from->hints[i]);
    }
    const plot_rules *rules = &from->map.rules;
    copy->map.rules.ground = KEEP_ARRAY(self, rules->ground, rules->width * rules->height);
    copy->caps.rules = copy->map.rules;
    copy->map.deposits = KEEP_ARRAY(self, from->map.deposits, from->map.deposit_count);
    copy->fixed = KEEP_ARRAY(self, from->fixed, from->fixed_count);
    copy->start = KEEP_ARRAY(self, from->start, from->start_count);
    copy->parts = KEEP_ARRAY(self, from->parts, from->part_count);
    copy->recipes = KEEP_ARRAY(self, from->recipes, from->recipe_count);
    puzzle_par *pars = KEEP_ARRAY(self, from->pars, from->par_count);
    for (int i = 0; i < from->par_count; i++) {
        pars[i].name = keep_text(self, pars[i].name);
        pars[i].code = keep_text(self, pars[i].code);
    }
    copy->pars = pars;
    return self;
}

static void guest_free(guest *self) {
    for (int i = 0; i < LENGTH(self->blocks); i++) {
        free(self->blocks[i]);
    }
    arrfree(self->blocks);
    free(self);
}

guest_list *guests_new(void) {
    return NEW(guest_list);
}

void guests_free(guest_list *list) {
    for (int i = 0; i < BUCKET_COUNT; i++) {
        for (guest *at = list->buckets[i], *next; at; at = next) {
            next = at->next;
            guest_free(at);
        }
    }
    free(list);
}

static size_t bucket_of(const char *id) {
    return (size_t)(loader_hash_name(id) % BUCKET_COUNT);
}

static const puzzle_def *find_from(const guest *at, const char *id) {
    while (at && !text_same_name(at->puzzle.id, id)) {
        at = at->next;
    }
    return at ? &at->puzzle : NULL;
}

const puzzle_def *guests_find(const guest_list *list, const char *id) {
    return find_from(list->buckets[bucket_of(id)], id);
}

const puzzle_def *guests_add(guest_list *list, const puzzle_def *puzzle) {
    const puzzle_def *known = guests_find(list, puzzle->id);
    if (known) {
        return known;
    }
    _Atomic(guest *) *bucket = &list->buckets[bucket_of(puzzle->id)];
    guest *added = guest_new(puzzle);
    added->next = *bucket;
    // Another thread may add the same one meanwhile.
    while (!(known = find_from(added->next, puzzle->id))) {
        if (atomic_compare_exchange_weak(bucket, &added->next, added)) {
            return &added->puzzle;
        }
    }
    guest_free(added);
    return known;
}
