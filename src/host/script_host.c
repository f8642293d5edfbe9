#include "host/script_host.h"

#include "platform/clock.h"

enum { MOST_BUSY_DAYS = 400 };

static bool advance_clock(void *context, int64_t ticks, reason *why) {
    host *self = context;
    world *game = self->career.game;
    if (ticks > WORLD_MAX_TICK - game->tick) {
        return REFUSE(why, "The world's clock stops at tick %" PRId64 ".", WORLD_MAX_TICK);
    }
    if (ticks > (int64_t)MOST_BUSY_DAYS * 24 * TICKS_PER_HOUR && world_is_busy(game)) {
        return REFUSE(why,
                      "With plots or standing orders to run, the clock moves at most %d days at "
                      "a time.",
                      MOST_BUSY_DAYS);
    }
    world_advance(game, ticks);
    self->career.progress.clock_moved |= ticks > 0;
    self->urgent = true;
    return true;
}

static bool refuse_real_time(void *context, reason *why) {
    (void)context;
    return REFUSE(why, "A script's clock doesn't follow real time, so there is nothing to do.");
}

host *script_host_open(const host_options *options, reason *why) {
    host *self = NEW(host);
    session_host clock = {self, NULL, advance_clock, refuse_real_time, refuse_real_time};
    if (!host_open(self, options, clock_calendar_ms(), clock, why)) {
        free(self);
        return NULL;
    }
    // No answer is given until it is saved, so there is no use in starting.
    if (self->writer && !writer_is_healthy(self->writer, why)) {
        script_host_close(self, NULL);
        return NULL;
    }
    return self;
}

bool script_host_close(host *self, reason *why) {
    bool saved = host_close(self, why);
    free(self);
    return saved;
}

json_t *script_host_answer(host *self, const char *line, size_t length, reason *why) {
    json_t *answer = session_answer_line(&self->session, line, length);
    host_save(self);
    if (self->writer && !writer_flush(self->writer, why)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}
