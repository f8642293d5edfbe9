#include "server/catch_up.h"

#include "platform/clock.h"
#include "world/pace.h"

enum { PIECE_NS = 30 * 1000 * 1000 };

bool catch_up_to(world *game, int64_t tick, const atomic_bool *stopped) {
    // Most of a journal's commands come seconds apart.
    catch_up_pace pace = {SHIFTS_PER_MINUTE};
    while (game->tick < tick && !*stopped) {
        int64_t began = cpu_time_of_thread_ns();
        world_advance(game, pace_next(&pace, game, tick - game->tick));
        pace_note(&pace, cpu_time_of_thread_ns() - began, PIECE_NS);
    }
    return !*stopped;
}
