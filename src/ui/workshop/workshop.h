// The test bench, the blueprint library and the comparison of designs. A career's Factory tab has
// them, and so has the Workshop that opens from the title screen.
#pragma once

#include "challenge/custom/custom.h"
#include "challenge/rules.h"
#include "ui/editor/editor.h"

typedef struct workshop workshop;

typedef enum {
    WORKSHOP_BENCH,
    WORKSHOP_BLUEPRINTS,
    WORKSHOP_COMPARE,
    WORKSHOP_PAGE_COUNT
} workshop_page;

// What one frame is drawn with.
typedef struct {
    ui_context *ui;
    workshop_page page; // drawing may turn it
    const char *author; // for new blueprints; may be NULL

    // The career's floor, where there is one.
    floor_editor *floor;
    const char *floor_name;
    const puzzle_def *puzzle; // if the floor is one's, and not a career's
    bool to_floor;            // set once a blueprint is in its editor's hand

    // Players' own challenges, by their codes.
    const char *to_edit; // for one frame, to put on the bench
    bool can_play;
    const char
        *to_play; // set once the player asks to play what they made; lasts until the next frame
} workshop_visit;

// The content must outlive it, and so must the packs that it came from, which pictures need.
workshop *workshop_open(const content *data, const char *const *packs, int pack_count);
// It may be NULL. False if the bench could not be saved.
bool workshop_close(workshop *shop, reason *why);

// The bench is the one thing that saves itself. Its owner calls this early in each frame, whether
// or not the workshop is drawn in it.
void workshop_keep_saved(workshop *shop, ui_context *ui);
bool workshop_save(workshop *shop, reason *why); // at once

// Puts it on the bench, outside a frame of its own. A design with no puzzle has these parts' ids.
void workshop_receive(workshop *shop, ui_context *ui, design_rules rules,
                      const factory_design *design);

void workshop_draw(workshop *shop, workshop_visit *visit, ui_rect body);

// The buttons that copy a challenge's code and publish it, off the left of a row. True for the
// second.
bool challenge_offer_sharing(ui_context *ui, ui_rect *row, const custom_challenge *challenge);

// The Workshop that opens from the title screen, and needs no career.

typedef struct workshop_screen workshop_screen;

workshop_screen *workshop_screen_open(const char *const *packs, int pack_count, reason *why);
// It may be NULL. False if the bench could not be saved.
bool workshop_screen_close(workshop_screen *self, reason *why);

workshop *workshop_screen_shop(const workshop_screen *self);

// False once the player has left.
bool workshop_screen_draw(workshop_screen *self, ui_context *ui);
// The code of a challenge that the player asked to play in the last frame, or NULL.
const char *workshop_screen_challenge(const workshop_screen *self);
