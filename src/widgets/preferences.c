#include "widgets/preferences.h"

#include "widgets/context.h"

preferences preferences_default(void) {
    return (preferences){.scale = 100,
                         .volumes = {[VOLUME_MASTER] = 80,
                                     [VOLUME_MUSIC] = 60,
                                     [VOLUME_EFFECTS] = 80,
                                     [VOLUME_FACTORY] = 70}};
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
