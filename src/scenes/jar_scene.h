// The kitchen's jar, and the title screen's backdrop.
#pragma once

#include "widgets/ui.h"

enum { JAR_MAX_POPS = 12 };

typedef struct {
    uint32_t butter_color, lid_color, label_color;
    const char *name, *small_print; // STARJAR; smooth, from Earth
    const char *style;              // as content names it; NULL is plain
    const char *recipe;             // Honey Roast; may be NULL
    bool wiped;                     // the smudge on its lid
} jar_look;

// For the painters: `label_color` is the label's paper if it is light, and otherwise its ink.
typedef struct {
    uint32_t paper, ink;
} jar_label_colors;
jar_label_colors jar_label(jar_look look);
uint64_t jar_look_hash(jar_look look);

// Kept by the caller; zeroed, the jar is at rest.
typedef struct {
    int64_t still_at;
    struct {
        char text[16];
        int64_t gone_at;
        int serial;
    } pops[JAR_MAX_POPS];
    int pop_count;
} jar_motion;

void jar_squash(jar_motion *motion, int64_t now);
void jar_pop(jar_motion *motion, int64_t now, const char *text); // floats a "+8" up beside it

// True when the jar is clicked.
bool ui_jar(ui_context *ui, ui_rect box, jar_look look, const jar_motion *motion);
// The same with no sky behind it, filling `jar`. Its pops keep within `box`.
bool ui_standing_jar(ui_context *ui, ui_rect box, ui_rect jar, jar_look look,
                     const jar_motion *motion);

// Only to look at. It stands on the foot of the box.
void ui_jar_picture(ui_context *ui, ui_rect box, jar_look look);

// Fills the box with a night sky under the game's name. Gives the space left below for a menu.
// A wide window has the jar on the right, and leaves the menu the left.
ui_rect ui_title_backdrop(ui_context *ui, ui_rect box, jar_look look, const char *name,
                          const char *tagline);
