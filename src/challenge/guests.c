#include "challenge/guests.h"

#include "base/text.h"
#include "content/loader.h"

#include <stdatomic.h>

enum { BUCKET_COUNT = 256 };

typedef struct guest {
    const puzzle_def *puzzle;
    arena pool;
    struct guest *next;
} guest;

struct guest_list {
    _Atomic(guest *) buckets[BUCKET_COUNT];
};

static guest *guest_new(const puzzle_def *from) {
    guest *self = NEW(guest);
    self->puzzle = puzzle_copy(&self->pool, from);
    return self;
}

static void guest_free(guest *self) {
    arena_free(&self->pool);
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
    while (at && !text_same_name(at->puzzle->id, id)) {
        at = at->next;
    }
    return at ? at->puzzle : NULL;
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
            return added->puzzle;
        }
    }
    guest_free(added);
    return known;
}
