// Two formations that face each other across the middle, ours on the left, and their fire.
#pragma once

#include "widgets/ui.h"

enum {
    BATTLE_LANES = 3,
    BATTLE_RANKS = 3,
    BATTLE_CELLS = BATTLE_LANES * BATTLE_RANKS, // lane × BATTLE_RANKS + rank, from the front
    BATTLE_NO_CELL = -1,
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
} battle_volley;

typedef struct {
    battle_ship ours[BATTLE_CELLS], pirates[BATTLE_CELLS];
    battle_volley volleys[2 * BATTLE_CELLS];
    int volley_count;
    int cursor, lifted; // cells of ours, for the formation editor; or BATTLE_NO_CELL
} battle_scene;

// Gives the cell of ours that was clicked or dragged to, or BATTLE_NO_CELL.
// It needs 7 rows, and is best in 10.
int ui_battle(ui_context *ui, ui_rect box, const battle_scene *scene);
