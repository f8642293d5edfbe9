// Fights on screen: the ambush that awaits an answer, a fight played turn by turn, and the list.
#pragma once

#include "scenes/battle_scene.h"
#include "ui/core/stage.h"

typedef struct {
    ui_table_state list;
    int64_t stalled;      // the tick of the ambush that was last stalled
    bool answered;        // so the captain's next fight to end is played
    int64_t shown;        // the number of the fight being played, or 0
    int turn;             // how many of its turns are done
    int64_t next_turn_ms; // 0 once the player steps through them
} fights_state;

void fights_notice(fights_state *self, stage *on, const json_t *event);
bool fights_interrupt(fights_state *self, stage *on);
void fights_draw(fights_state *self, stage *on, ui_rect box);

// For the formation page too.

int fights_cell_of(const json_t *ship);
// From an event's `ships`, and another's or the same one's `pirates`.
battle_scene fights_scene(const json_t *ours, const json_t *pirates);
// What fighting or fleeing would come to, from that object in an event.
const char *fights_odds_text(ui_context *ui, const json_t *odds, bool fleeing);
// By what a fight cost, and not by its name: a draw can lose most of a cargo.
severity fights_severity(const json_t *report);
