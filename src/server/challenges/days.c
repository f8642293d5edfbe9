// The daily puzzles, as a server offers them. A day's boards are read by its id alone. Its puzzle
// is made when a solution or a page first needs it, one at a time and at a limited rate, and is
// kept.
#include "challenge/daily/daily.h"
#include "platform/clock.h"
#include "server/challenges/internal.h"

enum { MINUTE_MS = 60000, ADDRESSES_TO_FILL = 3 };

int board_today(void) {
    return day_at(clock_calendar_ms());
}

bool board_day_named(const char *id, int *day, reason *why) {
    return day_from_id(id, day, why) &&
           (*day <= board_today() ||
            REFUSE(why, "The day of %s has not come yet. In UTC, today is %s.", id,
                   day_text(board_today()).text));
}

const puzzle_def *days_fetch(day_limits *self, const puzzle_book *book, const char *id,
                             reason *why) {
    int day;
    if (!day_is_meant(id) || !board_day_named(id, &day, why)) {
        return NULL;
    }
    pthread_mutex_lock(&self->making);
    const puzzle_def *puzzle = puzzle_book_held(book, id);
    if (!puzzle) {
        puzzle = daily_fetch(book, id, why);
        self->made++;
    }
    pthread_mutex_unlock(&self->making);
    return puzzle;
}

void days_start(server *host, day_limits *self) {
    int64_t rate = flag_number(host->flags, "day-rate");
    pthread_mutex_init(&self->making, NULL);
    self->by_address = limiter_new(rate, MINUTE_MS);
    self->in_all = limiter_new(ADDRESSES_TO_FILL * rate, MINUTE_MS);
}

void days_stop(day_limits *self) {
    limiter_free(self->by_address);
    limiter_free(self->in_all);
    pthread_mutex_destroy(&self->making);
}

bool board_needs_making(const server *host, const char *id) {
    int day;
    return board_day_named(id, &day, NULL) && !puzzle_book_held(host->book, id);
}

int64_t board_wait_to_make(request *asked, const char *id, reason *why) {
    challenges_state *state = server_state(asked->host, &server_area_challenges);
    int day;
    // Nobody can keep this week's puzzles from the other players.
    if (!board_needs_making(asked->host, id) || !day_from_id(id, &day, NULL) ||
        day > board_today() - WEEK_DAYS) {
        return 0;
    }
    int64_t now = clock_steady_ms();
    int64_t wait = limiter_take(state->days.by_address, asked->network, 1, now);
    wait = wait ? wait : limiter_take(state->days.in_all, 0, 1, now);
    if (wait) {
        reason_set(why,
                   "Too many earlier days' puzzles have been asked for: the limit is %" PRId64
                   " a minute for an address, and %" PRId64 " in all.",
                   limiter_amount(state->days.by_address), limiter_amount(state->days.in_all));
    }
    return wait;
}
