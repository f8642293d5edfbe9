#include "ui/app.h"

#include "base/memory.h"
#include "ui/career.h"
#include "ui/screens/title.h"

struct app {
    game_lobby *lobby;
    title_screen title;
    career_ui *career; // NULL on the title screen
};

app *app_open(game_lobby *lobby) {
    app *self = NEW(app);
    self->lobby = lobby;
    return self;
}

void app_frame(ui_context *ui, void *context) {
    app *self = context;
    if (self->career) {
        career_ui_frame(self->career, ui);
        return;
    }
    game_link *chosen = title_draw(&self->title, ui, self->lobby);
    if (chosen) {
        self->career = career_ui_open(chosen, ui_now(ui));
    }
}

bool app_close(app *self, reason *why) {
    bool saved = !self->career || career_ui_close(self->career, why);
    free(self);
    return saved;
}
