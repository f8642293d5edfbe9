// Players' own challenges, as a server offers them. There may be any number, so the book keeps
// none: whoever asks gets a copy, and a few are kept here to save reading them again.
#include "base/hash.h"
#include "server/challenges/internal.h"
#include "server/gallery/gallery.h"

void recent_challenges_start(recent_challenges *self) {
    pthread_mutex_init(&self->lock, NULL);
}

void recent_challenges_stop(recent_challenges *self) {
    for (int i = 0; i < COUNT_OF(self->slots); i++) {
        arena_free(&self->slots[i].pool);
    }
    pthread_mutex_destroy(&self->lock);
}

static recent_challenge *slot_for(recent_challenges *self, const char *id) {
    return &self->slots[hash_text(0, id) % COUNT_OF(self->slots)];
}

static const puzzle_def *recall(recent_challenges *self, const char *id, arena *pool) {
    pthread_mutex_lock(&self->lock);
    const puzzle_def *kept = slot_for(self, id)->puzzle;
    const puzzle_def *copy = kept && text_equal(kept->id, id) ? puzzle_copy(pool, kept) : NULL;
    pthread_mutex_unlock(&self->lock);
    return copy;
}

static void remember(recent_challenges *self, const puzzle_def *puzzle) {
    pthread_mutex_lock(&self->lock);
    recent_challenge *slot = slot_for(self, puzzle->id);
    arena_free(&slot->pool);
    slot->puzzle = puzzle_copy(&slot->pool, puzzle);
    pthread_mutex_unlock(&self->lock);
}

// The database is asked each time, since any server or the operator may take a challenge down.
const puzzle_def *recent_challenges_fetch(recent_challenges *self, server *host, const char *id,
                                          arena *pool, reason *why) {
    gallery_design listed;
    if (gallery_read_challenge(host->db, id, pool, &listed) <= 0) {
        reason_set(why, GALLERY_NO_CHALLENGE);
        return NULL;
    }
    const puzzle_def *puzzle = recall(self, id, pool);
    custom_challenge *read =
        puzzle ? NULL : custom_read(host->book->data, listed.shown.blueprint, why);
    if (read) {
        puzzle = puzzle_copy(pool, &read->puzzle);
        remember(self, puzzle);
        custom_free(read);
    }
    return puzzle;
}
