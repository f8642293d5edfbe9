// A turn of a fight, played out in the window: ships, shots, shields, hits and the verdict.
// With reduced motion it shows how the turn ended.
#pragma once

#include "scenes/battle_scene.h"

typedef struct {
    ui_rect box;
    ui_rect ships[2][BATTLE_CELLS]; // by whether they are ours
} battle_berths;

// As things stand on screen, while shots are still on their way.
typedef struct {
    int hull, damage;
    int64_t since_hit; // in milliseconds, of the last shot that did damage
} battle_harm;

battle_harm battle_harm_to(const ui_context *ui, const battle_scene *scene, bool ours, int cell);
void battle_draw_action(ui_context *ui, const battle_scene *scene, const battle_berths *berths);
void battle_draw_verdict(ui_context *ui, const battle_scene *scene, ui_rect box);
