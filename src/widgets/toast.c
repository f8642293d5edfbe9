// A passing notice, placed where it is least in the way.
#include "base/text.h"
#include "widgets/context.h"
#include "widgets/panels.h"

enum { TOAST_MS = 3000, TOAST_MS_PER_BYTE = 30 };

// What it costs to hide any of one. Not by area, or a toast would shift as figures changed.
enum { PICTURE_COST = 1, TEXT_COST = 2, CONTROL_COST = 1000 };

void ui_toast(ui_context *ui, ui_style tone, const char *format, ...) {
    FORMATTED_TEXT(text, ui, format);
    text_printable(ui->toast.text, sizeof ui->toast.text, text);
    ui->toast.tone = tone;
    ui->toast.wanted = ui->toast.place = (ui_rect){0};
    ui->toast.until = ui->now + TOAST_MS + TOAST_MS_PER_BYTE * (int64_t)strlen(ui->toast.text);
}

static int cost_of(const draw_command *command) {
    if (command->kind == DRAW_TEXT) {
        return command->fade > 0 ? 0 : TEXT_COST;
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
static int cost_of_hiding(const ui_context *ui, ui_rect box) {
    int cost = 0;
    for (int i = 0; i < LENGTH(ui->commands); i++) {
        const draw_command *command = &ui->commands[i];
        if (command->kind == DRAW_SURFACE && command->surface.kind == SURFACE_SHADE) {
            cost = 0;
        } else if (ui_intersect(command->box, box)) {
            cost += cost_of(command);
        }
    }
    return cost;
}

static bool has_refusing_button(const ui_context *ui, ui_rect box) {
    for (int i = 0; i < LENGTH(ui->commands); i++) {
        const draw_command *command = &ui->commands[i];
        if (command->kind == DRAW_SURFACE && command->surface.kind == SURFACE_DISABLED_BUTTON &&
            ui_encloses(command->box, box)) {
            return true;
        }
    }
    return false;
}

static int cost_of_place(const ui_context *ui, ui_rect box, ui_rect banner) {
    return cost_of_hiding(ui, ui_inset(box, 0, -ui_size(ui, 0, 5))) +
           (ui_intersect(box, banner) ? CONTROL_COST : 0);
}

// The highest of the best places on the right edge or down the middle, between the top bar and the
// next step.
static ui_rect best_place(const ui_context *ui, ui_rect box, ui_rect banner) {
    ui_rect screen = ui_screen(ui);
    int lefts[] = {screen.width - box.width - ui_size(ui, 0, 16), box.x};
    int last = screen.height - ui_size(ui, 0, 72) - box.height;
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(lefts); i++) {
        ui_rect tried = {lefts[i], ui_size(ui, 0, 62), box.width, box.height};
        for (; tried.y <= last && least > 0; tried.y += MAX(ui_size(ui, 0, 6), 1)) {
            int cost = cost_of_place(ui, tried, banner);
            if (cost < least) {
                least = cost;
                box = tried;
            }
        }
    }
    return box;
}

// A refusal goes on its own button, if that is still there and wide enough. Any other toast stays
// where it first went until a control turns up under it.
static ui_rect place_in_window(ui_context *ui, ui_rect box, ui_rect banner) {
    ui_rect button = ui->toast.wanted;
    if (box.width <= button.width && has_refusing_button(ui, button)) {
        return ui_centered(ui_inset(button, 0, -box.height), button.width,
                           MAX(box.height, button.height));
    }
    ui_rect *place = &ui->toast.place;
    if (place->width != box.width || !ui_encloses(ui_screen(ui), *place) ||
        cost_of_place(ui, *place, banner) >= CONTROL_COST) {
        *place = best_place(ui, box, banner);
    }
    return *place;
}

// Right across, above the next step.
static ui_rect place_in_cells(const ui_context *ui, int height) {
    ui_rect screen = ui_screen(ui);
    int below = ui->top_layer > 0 ? 1 : 2; // a dialog's buttons matter more than that step
    return (ui_rect){0, screen.height - below - ui->tall_key_bar - height, screen.width, height};
}

void ui_finish_toast(ui_context *ui) {
    ui_rect banner = ui_finish_celebration(ui);
    if (ui->now >= ui->toast.until) {
        return;
    }
    ui_wake_in(ui, ui->toast.until - ui->now);
    ui_point padding = {ui_size(ui, 2, 20), ui_size(ui, 0, 11)};
    int width = ui_text_width(ui, UI_STRONG, ui->toast.text);
    width = MIN(width, ui_size(ui, ui->display->width - 6, 360));
    int height = ui_paragraph_height(ui, width, UI_STRONG, ui->toast.text);
    ui_rect box = ui_centered(ui_screen(ui), width + 2 * padding.x, height + 2 * padding.y);
    box = ui->display->cells ? place_in_cells(ui, box.height) : place_in_window(ui, box, banner);
    ui_draw_surface(ui, box, ui->toast.tone, (surface_look){SURFACE_NOTICE});
    box = ui_inset(box, padding.x, padding.y);
    ui_paragraph(ui, &box, UI_STRONG | UI_CENTER, ui->toast.text);
}
