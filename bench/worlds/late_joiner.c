// How a bot that joins a shared world late fares, against the same bot alone at the same date.
// The others join one after another, and play on beside it.
#include "base/format.h"
#include "bot/bot.h"
#include "content/sources.h"
#include "platform/threads.h"
#include "protocol/session.h"

enum { VETERANS = 8, MINUTES_APART = 10, MINUTES_PLAYED = 300, SEEDS = 2 };
#define JOINS_AT ((int64_t)VETERANS * MINUTES_APART * TICKS_PER_MINUTE)
#define ENDS_AT (JOINS_AT + (int64_t)MINUTES_PLAYED * TICKS_PER_MINUTE)
#define GONE INT64_MAX

typedef struct table table;

// A bot keeps its place on its own stack, so each has a thread. Only one runs at a time.
typedef struct {
    table *shared;
    int64_t wakes_at;
    pthread_t thread;
    pthread_cond_t called;
    session talk;
    bot_report report;
} guest;

struct table {
    world *game;
    guest guests[VETERANS + 1];
    int count;
    guest *playing;
    pthread_mutex_t lock;
};

static void call_next(table *self) {
    self->playing = self->guests;
    for (int i = 1; i < self->count; i++) {
        if (self->guests[i].wakes_at < self->playing->wakes_at) {
            self->playing = &self->guests[i];
        }
    }
    if (self->playing->wakes_at != GONE && self->playing->wakes_at > self->game->tick) {
        world_advance(self->game, self->playing->wakes_at - self->game->tick);
    }
    pthread_cond_signal(&self->playing->called);
}

static void await_turn(guest *self) {
    while (self->shared->playing != self) {
        pthread_cond_wait(&self->called, &self->shared->lock);
    }
}

static bool sleep_for(void *context, int64_t ticks, reason *why) {
    (void)why;
    guest *self = context;
    self->wakes_at += ticks;
    call_next(self->shared);
    await_turn(self);
    return true;
}

static void record_nothing(void *context, player_id sender, const json_t *message) {
    (void)context, (void)sender, (void)message;
}

static json_t *answer(void *context, const json_t *message) {
    return session_answer(&((guest *)context)->talk, message);
}

static void *play(void *context) {
    guest *self = context;
    table *shared = self->shared;
    pthread_mutex_lock(&shared->lock);
    await_turn(self);
    player_id id = world_add_player(shared->game, format_digits(self - shared->guests).text);
    session_start(&self->talk, shared->game, id, (session_host){self, record_nothing, sleep_for});
    reason why;
    if (!bot_play(bot_find_strategy("mixed"), (bot_link){self, answer},
                  (ENDS_AT - self->wakes_at) / TICKS_PER_SECOND, &self->report, &why)) {
        fprintf(stderr, "%s\n", why.text);
        abort();
    }
    session_end(&self->talk);
    self->wakes_at = GONE;
    call_next(shared);
    pthread_mutex_unlock(&shared->lock);
    return NULL;
}

static void invite(table *self, int64_t tick) {
    guest *added = &self->guests[self->count++];
    *added = (guest){self, tick};
    pthread_cond_init(&added->called, NULL);
    added->thread = thread_start(play, added);
}

static bot_report join_late(const content *data, uint64_t seed, int veterans) {
    table shared = {world_create(data, seed), .lock = PTHREAD_MUTEX_INITIALIZER};
    pthread_mutex_lock(&shared.lock);
    invite(&shared, JOINS_AT);
    for (int64_t i = 0; i < veterans; i++) {
        invite(&shared, i * MINUTES_APART * TICKS_PER_MINUTE);
    }
    call_next(&shared);
    pthread_mutex_unlock(&shared.lock);
    for (int i = 0; i < shared.count; i++) {
        pthread_join(shared.guests[i].thread, NULL);
    }
    for (int i = 1; i < shared.count; i++) {
        bot_report_free(&shared.guests[i].report);
    }
    world_free(shared.game);
    return shared.guests[0].report;
}

static void show(const char *company, bot_report made) {
    printf("  %-8s minutes to each new tier:", company);
    for (int i = 1; i < LENGTH(made.tiers); i++) {
        printf(" %.1f", (double)(made.tiers[i].began - JOINS_AT) / TICKS_PER_MINUTE);
    }
    printf("; earned in %d minutes:", MINUTES_PLAYED);
    for (int kind = 0; kind < INCOME_SOURCES; kind++) {
        money earned = 0;
        for (int i = 0; i < LENGTH(made.tiers); i++) {
            earned += made.tiers[i].income[kind];
        }
        printf(" %s %s", income_source_names[kind], format_money(earned).text);
    }
    printf("\n");
    bot_report_free(&made);
}

int main(void) {
    reason why;
    content *data = content_load(NULL, 0, &why);
    if (!data) {
        fprintf(stderr, "%s\n", why.text);
        return 1;
    }
    for (int seed = 1; seed <= SEEDS; seed++) {
        printf("Seed %d, joining after %d others\n", seed, VETERANS);
        show("alone:", join_late(data, (uint64_t)seed, 0));
        show("crowded:", join_late(data, (uint64_t)seed, VETERANS));
    }
    content_free(data);
    return 0;
}
