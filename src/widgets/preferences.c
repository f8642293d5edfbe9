#include "widgets/preferences.h"

#include "widgets/context.h"

preferences preferences_default(void) {
    return (preferences){.scale = 100,
                         .layout_keys = "wasd+-",
                         .volumes = {[VOLUME_MASTER] = 80,
                                     [VOLUME_MUSIC] = 60,
                                     [VOLUME_EFFECTS] = 80,
                                     [VOLUME_FACTORY] = 70}};
}

bool preferences_equal(const preferences *a, const preferences *b) {
    return a->scale == b->scale && a->reduced_motion == b->reduced_motion &&
           a->color_blind == b->color_blind && a->full_screen == b->full_screen &&
           a->music_paused == b->music_paused && a->scientific == b->scientific &&
           a->next_step == b->next_step && a->tables == b->tables &&
           memcmp(a->volumes, b->volumes, sizeof a->volumes) == 0 &&
           memcmp(a->keys, b->keys, sizeof a->keys) == 0 &&
           strcmp(a->layout_keys, b->layout_keys) == 0 &&
           strcmp(a->music_folder, b->music_folder) == 0;
}

preferences *ui_preferences(const ui_context *ui) {
    return ui->preferences;
}

void ui_ask_for_settings(ui_context *ui) {
    ui->settings_requested = true;
}

bool ui_collect_settings_request(ui_context *ui) {
    bool requested = ui->settings_requested;
    ui->settings_requested = false;
    return requested;
}
