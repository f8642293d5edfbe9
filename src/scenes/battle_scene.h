// Two formations that face each other across the middle, ours on the left, and their fire.
#pragma once

#include "scenes/portraits.h"

enum {
    BATTLE_LANES = 3,
    BATTLE_RANKS = 3,
    BATTLE_CELLS = BATTLE_LANES * BATTLE_RANKS, // lane × BATTLE_RANKS + rank, from the front
    BATTLE_NO_CELL = -1,
    BATTLE_SHOT_MS = 480,  // from a gun to its target
    BATTLE_TURN_MS = 1400, // for a turn's fire to play out
};

typedef struct {
    const char *name; // NULL for an empty cell
    int hull, armor, lasers;
    bool armored;     // it is drawn with a shield
    const char *look; // its hull, as content names it; otherwise it goes by its name
} battle_ship;

typedef struct {
    bool ours; // who fires
    int from, to;
    int damage;
} battle_volley; // the hulls already show its damage

typedef struct {
    battle_ship ours[BATTLE_CELLS], pirates[BATTLE_CELLS];
    battle_volley volleys[2 * BATTLE_CELLS];
    int volley_count;
    int cursor, lifted; // cells of ours, for the formation editor; or BATTLE_NO_CELL
    // The rest is for the window.
    world_picture world; // that they fight over
    int64_t fired_at;    // by ui_now, when the volleys began; 0 if they are over
    const char *verdict; // shown once they are, such as "Victory"; may be NULL
    ui_style verdict_tone;
    bool fled; // so our ships then turn away
} battle_scene;

// Gives the cell of ours that was clicked or dragged to, or BATTLE_NO_CELL.
// It needs 7 rows, and is best in 10.
int ui_battle(ui_context *ui, ui_rect box, const battle_scene *scene);
