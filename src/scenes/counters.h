// Amounts drawn as things: a market's stalls, a hold's crates, a bank's coins and bills, and
// shelves. Only the window shows them.
#pragma once

#include "scenes/sprites.h"
#include "widgets/tiles.h"

enum { MOST_IN_A_PILE = 10 };

// How many stand for so many: one for a single unit, and a full pile for ten thousand.
int pile_size(int64_t quantity);
// A pyramid on the foot of the box.
void ui_pile(ui_context *ui, ui_rect box, ui_icon good, int count);

typedef enum { STALL_SELLS, STALL_BUYS, STALL_SHUT } stall_kind;

typedef struct {
    stall_kind kind;
    ui_icon good;
    const char *name, *price;
    int pile;
    const char *bargain; // such as "-29%", on a star; or NULL
    const char *yours;   // how many the player has, beside a crate; or NULL
    const char *note;
    ui_style note_tone;
    bool selected;
} stall_look;

void ui_stall(ui_context *ui, ui_rect box, stall_look stall);

// One place for each of `places` crates, in two rows. The first `count` hold those goods.
void ui_crates(ui_context *ui, ui_rect box, const ui_icon *goods, int count, int places);

// Each stands on the foot of the box, and fills it at a `share` of 1. Any share above 0 shows.
void ui_coin_heap(ui_context *ui, ui_rect box, double share);
void ui_vault(ui_context *ui, ui_rect box, bool open, double share);
void ui_debt_desk(ui_context *ui, ui_rect box, double share);

enum { PODIUM_PLACES = 3 };

typedef struct {
    int64_t rank;
    const char *name, *score;
} podium_place;

// The first three of a board, or as many as there are.
void ui_podium(ui_context *ui, ui_rect box, const podium_place *places, int count);

// A plank under each row of the tiles, with room below it for a name and a note.
void ui_shelves(ui_context *ui, const ui_tiles *tiles);
// Writes those, and gives the space above the plank.
ui_rect ui_shelf_place(ui_context *ui, ui_rect tile, const char *name, bool selected,
                       ui_style note_tone, const char *note);
