// The title screen: continue a career, give a name and start one, or go elsewhere.
#pragma once

#include "protocol/lobby.h"
#include "ui/core/menu.h"

typedef struct {
    bool naming, choosing_online, quitting;
    bool opening; // the selected career
    int opened_permille;
    int64_t prepared_at;
    ui_field name;
    ui_table_state careers;
    reason refusal;
    nav_target leaving; // for the caller to take up
} title_screen;

// Gives the link to the career once the player has chosen one.
game_link *title_draw(title_screen *self, ui_context *ui, game_lobby *lobby);
const char *title_last_played(ui_context *ui, const career_listing *career);

// The title screen's page for looking after careers: backups, export, import and deletion.

typedef struct saves_page saves_page;

saves_page *saves_page_open(game_lobby *lobby, int selected); // the caller frees it
// False when the player leaves, which may be for a career: `link` is then set.
bool saves_page_draw(saves_page *self, ui_context *ui, game_link **link);
void saves_page_export(saves_page *self, ui_context *ui); // as its button does

// Telling the player that a browser's storage is full, refused or only temporary.

// A paragraph off the top, ending in the advice, unless the storage is lasting.
void storage_note(ui_context *ui, ui_rect *area, const char *advice);

typedef struct {
    bool showing, shown_playing;
    int64_t next_ms;
} storage_alarm;

// A dialog when nothing can be stored, and again now and then. True if the player chose Export.
bool storage_alarm_draw(storage_alarm *self, ui_context *ui, bool playing, bool has_career);
