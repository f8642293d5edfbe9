// What the player has chosen. Screens and back ends read it and change it live; the app loads it in
// its first frame and saves whatever changes, whoever changed it.
#pragma once

#include "widgets/ui.h"

enum { UI_LEAST_SCALE = 75, UI_MOST_SCALE = 200 };

typedef enum {
    VOLUME_MASTER,
    VOLUME_MUSIC,
    VOLUME_EFFECTS,
    VOLUME_FACTORY,
    VOLUME_COUNT
} ui_volume;

typedef struct {
    int scale; // percent. The window goes only as far as the screens still fit
    bool reduced_motion, color_blind, full_screen;
    bool music_paused;
    bool next_step;                   // always, in place of goals
    bool tables;                      // in place of pictures, on pages that have both
    bool scientific;                  // $4.128e17 for $412.8Qa
    int volumes[VOLUME_COUNT];        // percent
    ui_keycode keys[ACTION_ID_COUNT]; // see bindings.h; 0 for the usual key
    char layout_keys[32];             // of the layout that `keys` last followed (bindings.h)
    char music_folder[1024];          // empty for none
} preferences;

preferences preferences_default(void);
bool preferences_equal(const preferences *a, const preferences *b);
// A back end should look after each ui_step.
preferences *ui_preferences(const ui_context *ui);

// Any screen may ask for the settings, which the app then draws over it.
void ui_ask_for_settings(ui_context *ui);
bool ui_collect_settings_request(ui_context *ui);
