#include "widgets/placement.h"

#include "widgets/context.h"

enum { AVOIDED_COST = 20 * CONTROL_COST };

static int cost_of(const draw_command *command, bool in_dialog) {
    if (command->kind == DRAW_TEXT) {
        return command->fade > 0 ? 0 : in_dialog ? DIALOG_TEXT_COST : TEXT_COST;
    }
    if (command->kind != DRAW_SURFACE) {
        return command->kind == DRAW_SPARKS ? 0 : PICTURE_COST;
    }
    switch (command->surface.kind) {
    case SURFACE_PRIMARY_BUTTON:
    case SURFACE_BUTTON:
    case SURFACE_DISABLED_BUTTON:
    case SURFACE_TAB:
    case SURFACE_OPTION:
    case SURFACE_SLOT:
    case SURFACE_FIELD:
        return CONTROL_COST;
    case SURFACE_DIALOG:
        return PICTURE_COST;
    default:
        return 0;
    }
}

// What lies under a dialog's shade is out of use, and costs nothing.
int ui_cost_of_place(const ui_context *ui, ui_rect box, ui_rect avoided) {
    ui_rect with_margin = ui_inset(box, 0, -ui_size(ui, 0, 5));
    bool in_dialog = false;
    int cost = 0;
    for (int i = 0; i < LENGTH(ui->commands); i++) {
        const draw_command *command = &ui->commands[i];
        if (command->kind == DRAW_SURFACE && command->surface.kind == SURFACE_SHADE) {
            in_dialog = true;
            cost = 0;
        } else if (ui_intersect(command->box, with_margin)) {
            cost += cost_of(command, in_dialog);
        }
    }
    return cost + (ui_intersect(box, avoided) ? AVOIDED_COST : 0);
}

bool ui_place_is_clear(const ui_context *ui, ui_rect box, ui_rect avoided) {
    return !ui_is_empty(box) && ui_encloses(ui_screen(ui), box) &&
           ui_cost_of_place(ui, box, avoided) < DIALOG_TEXT_COST;
}

ui_rect ui_clearest_place(const ui_context *ui, ui_rect box, ui_rect avoided) {
    ui_rect screen = ui_screen(ui);
    int margin = ui_size(ui, 0, 16);
    int lefts[] = {box.x, screen.width - box.width - margin, (screen.width - box.width) / 2,
                   margin};
    int first = ui_size(ui, 0, ui->top_layer > 0 ? 6 : 62); // a dialog puts the top bar out of use
    int last = screen.height - ui_size(ui, 0, ui->top_layer > 0 ? 30 : 72) - box.height;
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(lefts); i++) {
        ui_rect tried = {lefts[i], first, box.width, box.height};
        for (; tried.y <= last && least > 0; tried.y += MAX(ui_size(ui, 0, 6), 1)) {
            int cost = ui_cost_of_place(ui, tried, avoided);
            if (cost < least) {
                least = cost;
                box = tried;
            }
        }
    }
    return box;
}
