#include "scenes/floor_arrivals.h"

// After a longer gap, what has gone from a belt went while nobody watched.
enum { POP_MS = 420, LONGEST_GAP_MS = 400 };

static bool has_arrived(const floor_doorstep *before, const floor_picture *picture) {
    for (int i = 0; i < picture->doorstep_count; i++) {
        const floor_doorstep *now = &picture->doorsteps[i];
        if (ui_same_point(now->tile, before->tile)) {
            return before->shape && (!now->shape || now->progress < before->progress);
        }
    }
    return false;
}

void floor_notice_arrivals(floor_arrivals *memory, floor_picture *picture, int64_t now,
                           arena *frame) {
    for (int i = 0; i < memory->doorstep_count && now - memory->seen_at < LONGEST_GAP_MS; i++) {
        if (has_arrived(&memory->doorsteps[i], picture)) {
            memory->pops[memory->next_pop].from = memory->doorsteps[i];
            memory->pops[memory->next_pop].over_at = now + POP_MS;
            memory->next_pop = (memory->next_pop + 1) % FLOOR_MOST_POPS;
        }
    }
    memory->seen_at = now;
    memory->doorstep_count = picture->doorstep_count;
    for (int i = 0; i < picture->doorstep_count; i++) {
        memory->doorsteps[i] = picture->doorsteps[i];
    }

    placed_pop *pops = ARENA_ARRAY(frame, placed_pop, FLOOR_MOST_POPS);
    for (int i = 0; i < FLOOR_MOST_POPS; i++) {
        int64_t left = memory->pops[i].over_at - now;
        if (left > 0) {
            pops[picture->pop_count++] =
                (placed_pop){memory->pops[i].from, 1 - (float)left / POP_MS};
        }
    }
    picture->pops = pops;
}
