#include "world/pace.h"

// Each advance ends with some minutes run in detail, for the graphs, so long pieces are cheaper.
// But a line that wakes up can make the next many times dearer than the last.
enum { MOST_SHIFTS = 4 * TICKS_PER_HOUR / SHIFT_TICKS };

int64_t pace_next(const catch_up_pace *self, const world *game, int64_t owed) {
    return world_is_busy(game) ? MIN(owed, MAX(self->shifts, 1) * SHIFT_TICKS) : owed;
}

void pace_note(catch_up_pace *self, int64_t took, int64_t aim) {
    int64_t shifts = MAX(self->shifts, 1);
    self->shifts = MIN(2 * took <= aim ? 2 * shifts : shifts * aim / took, MOST_SHIFTS);
}
