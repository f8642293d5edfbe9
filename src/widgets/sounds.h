// What screens say about sound. Only the window plays it; elsewhere it goes unheard.
#pragma once

#include "base/reason.h"
#include "widgets/ui.h"

typedef enum {
    CUE_CLICK,   // buttons, tabs and choices give it themselves
    CUE_REFUSAL, // so does a warning toast that answers a key or a click
    CUE_JAR,
    CUE_PURCHASE,
    CUE_SALE,
    CUE_BUILD,
    CUE_REMOVE,
    CUE_DEPARTURE,
    CUE_ARRIVAL,
    CUE_ALERT,
    CUE_GOAL,    // a small success
    CUE_FANFARE, // a milestone, a record or a new tier
    CUE_SWITCH,  // a setting in the world
    CUE_STAMP,   // something is signed
    CUE_PAGE,
    CUE_CARGO,
    CUE_POUR,
    CUE_RADIO, // a fleet has heard
    CUE_BOOST,
    CUE_SHELF_UP,
    CUE_SHELF_DOWN,
    CUE_FIX,
    CUE_PERK,
    CUE_ACHIEVEMENT,
    CUE_MEDAL,
    CUE_SHOT,
    CUE_BLAST,
    CUE_VICTORY,
    CUE_LOSS,
    CUE_RIVAL,
    CUE_MILK, // a new run
    CUE_COUNT
} ui_cue_kind;

// Call it once, when the thing happens.
void ui_cue(ui_context *ui, ui_cue_kind cue);

typedef enum {
    SOUNDSCAPE_NONE,
    SOUNDSCAPE_KITCHEN,
    SOUNDSCAPE_SPACE,
    SOUNDSCAPE_PORT, // on a world with no ground of its own
    SOUNDSCAPE_FIELDS,
    SOUNDSCAPE_MOON,
    SOUNDSCAPE_DUNES,
    SOUNDSCAPE_CLOUDS,
    SOUNDSCAPE_RINGS,
    SOUNDSCAPE_ICE,
    SOUNDSCAPE_DEEP,
    SOUNDSCAPE_NIGHT,
    SOUNDSCAPE_GARDEN,
    SOUNDSCAPE_COUNT
} ui_soundscape;

typedef struct {
    ui_soundscape kind;
    uint32_t world; // its colour, or 0. Each world is tuned differently
} ui_place;

// A factory at work, in items a minute, and the place where the player is.
typedef struct {
    double crafted; // by all of its machines
    double carried; // summed over its belt tiles
    bool distant;   // heard from another screen
    ui_place place;
} ui_ambience;

// Lasts for the frame. The last call counts.
void ui_set_ambience(ui_context *ui, ui_ambience ambience);

typedef enum { SPEAKER_NONE, SPEAKER_OPENING, SPEAKER_MISSING, SPEAKER_READY } ui_speaker;

// The tune player. Its volume, its folder and whether it is paused are preferences.
typedef struct {
    // Kept up to date by the back end.
    ui_speaker speaker;
    reason silence; // why the speaker is missing
    char title[256];
    int track, track_count; // `track` counts from 1
    int own_count;          // how many are from the player's folder
    int skipped_count;      // of those
    reason trouble;         // the last file or folder that could not be played
    // Added to by screens, and taken by the back end.
    int skips;
} ui_tunes;

ui_tunes *ui_tune_player(ui_context *ui);
void ui_toggle_music(ui_context *ui);
void ui_skip_tune(ui_context *ui);
// Why nothing can be heard, or NULL.
const char *ui_silence(ui_context *ui);

// For the back end, after a step. Gives a bit for each cue since it was last called.
unsigned ui_collect_cues(ui_context *ui);
ui_ambience ui_current_ambience(const ui_context *ui);
