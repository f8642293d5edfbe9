#include "ui/app.h"

#include "base/memory.h"
#include "ui/academy/academy.h"
#include "ui/career.h"
#include "ui/screens/title.h"
#include "ui/workshop/workshop_screen.h"

struct app {
    game_lobby *lobby;
    title_screen title;
    const char *const *packs;
    int pack_count;
    // All are NULL on the title screen.
    career_ui *career;
    workshop_screen *workshop;
    academy *puzzles;
};

app *app_open(game_lobby *lobby) {
    app *self = NEW(app);
    self->lobby = lobby;
    return self;
}

void app_use_packs(app *self, const char *const *packs, int count) {
    self->packs = packs;
    self->pack_count = count;
}

void app_frame(ui_context *ui, void *context) {
    app *self = context;
    if (self->career) {
        career_ui_frame(self->career, ui);
        return;
    }
    if (self->workshop) {
        if (!workshop_screen_draw(self->workshop, ui)) {
            workshop_screen_close(self->workshop);
            self->workshop = NULL;
        }
        return;
    }
    if (self->puzzles) {
        if (!academy_frame(self->puzzles, ui)) {
            (void)academy_close(self->puzzles, &self->title.refusal);
            self->puzzles = NULL;
        }
        return;
    }
    game_link *chosen = title_draw(&self->title, ui, self->lobby);
    if (chosen) {
        self->career = career_ui_open(chosen, ui_now(ui));
    } else if (self->title.door == DOOR_WORKSHOP) {
        self->workshop = workshop_screen_open(self->packs, self->pack_count, &self->title.refusal);
    } else if (self->title.door != DOOR_NONE) {
        self->puzzles =
            academy_open(self->title.door == DOOR_ACADEMY ? ACADEMY_STAGES : ACADEMY_CHALLENGES,
                         &self->title.refusal);
    }
    self->title.door = DOOR_NONE;
}

bool app_close(app *self, reason *why) {
    bool saved = !self->career || career_ui_close(self->career, why);
    saved &= academy_close(self->puzzles, why);
    workshop_screen_close(self->workshop);
    free(self);
    return saved;
}
