#include "world/fleet/schedule.h"

#include "world/combat/fight.h"
#include "world/fleet/stop.h"

static bool is_earlier(schedule_entry a, schedule_entry b) {
    if (a.tick != b.tick) {
        return a.tick < b.tick;
    }
    return a.player != b.player ? a.player < b.player : a.fleet < b.fleet;
}

static void sift_down(schedule_entry *heap, int at) {
    int count = LENGTH(heap);
    schedule_entry sinking = heap[at];
    for (int child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && is_earlier(heap[child + 1], heap[child]);
        if (!is_earlier(heap[child], sinking)) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = sinking;
}

static int64_t due_of(const player *captain, int32_t index) {
    return index ? captain->fleets[index].due : captain->ship.answer_by;
}

schedule schedule_open(const world *game) {
    schedule self = {0};
    for (player_id id = 0; id < LENGTH(game->players); id++) {
        for (int32_t index = 0; index < LENGTH(game->players[id].fleets); index++) {
            int64_t due = due_of(&game->players[id], index);
            if (due) {
                arrput(self.heap, ((schedule_entry){due, id, index}));
            }
        }
    }
    for (int at = LENGTH(self.heap) / 2 - 1; at >= 0; at--) {
        sift_down(self.heap, at);
    }
    return self;
}

void schedule_close(schedule *self) {
    arrfree(self->heap);
}

void schedule_run(schedule *self, world *game, int64_t until) {
    while (LENGTH(self->heap) && self->heap[0].tick <= until) {
        schedule_entry *next = &self->heap[0];
        player *captain = &game->players[next->player];
        game->tick = next->tick;
        if (next->fleet) {
            stop_step(game, captain, &captain->fleets[next->fleet]);
        } else {
            fight_by_standing_order(game, captain);
        }
        next->tick = due_of(captain, next->fleet) ?: INT64_MAX;
        assert(next->tick > game->tick);
        sift_down(self->heap, 0);
    }
    game->tick = until;
}

bool schedule_has_fleet_at_work(const player *captain) {
    for (int i = 1; i < LENGTH(captain->fleets); i++) {
        if (captain->fleets[i].due) {
            return true;
        }
    }
    return false;
}
