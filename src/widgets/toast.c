// A passing notice, placed where it is least in the way.
#include "base/text.h"
#include "widgets/context.h"
#include "widgets/panels.h"
#include "widgets/placement.h"

enum { TOAST_MS = 3000, TOAST_MS_PER_BYTE = 30 };

static void start_clock(ui_context *ui) {
    ui->toast.until = ui->now + TOAST_MS + TOAST_MS_PER_BYTE * (int64_t)strlen(ui->toast.text);
}

void ui_toast(ui_context *ui, ui_style tone, const char *format, ...) {
    FORMATTED_TEXT(text, ui, format);
    text_printable(ui->toast.text, sizeof ui->toast.text, text);
    ui->toast.tone = tone;
    ui->toast.wanted = ui->toast.place = (ui_rect){0};
    start_clock(ui);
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

static ui_point padding_of(const ui_context *ui) {
    return (ui_point){ui_size(ui, 2, 20), ui_size(ui, 0, 11)};
}

static int height_at(ui_context *ui, int width) {
    ui_point padding = padding_of(ui);
    return ui_paragraph_height(ui, width - 2 * padding.x, UI_STRONG, ui->toast.text) +
           2 * padding.y;
}

// A refusal goes on its own button, if that is still there and wide enough. Any other toast stays
// where it first went until a control or a dialog turns up under it.
static ui_rect place_in_window(ui_context *ui, ui_rect banner) {
    int width = MIN(ui_text_width(ui, UI_STRONG, ui->toast.text), ui_size(ui, 0, 360)) +
                2 * padding_of(ui).x;
    ui_rect box = ui_centered(ui_screen(ui), width, height_at(ui, width));
    ui_rect button = ui->toast.wanted;
    if (box.width <= button.width && has_refusing_button(ui, button)) {
        return ui_centered(ui_inset(button, 0, -box.height), button.width,
                           MAX(box.height, button.height));
    }
    ui_rect *place = &ui->toast.place;
    if (place->width != box.width || !ui_place_is_clear(ui, *place, banner)) {
        box.x = ui_screen(ui).width - box.width - ui_size(ui, 0, 16);
        *place = ui_clearest_place(ui, box, banner);
    }
    return *place;
}

// The lowest of the best rows: right across, or indented to spare the next step's button.
static ui_rect place_in_cells(ui_context *ui, ui_rect banner) {
    static const int indents[] = {0, 9};
    ui_rect screen = ui_screen(ui);
    ui_rect *place = &ui->toast.place;
    if (place->x + place->width == screen.width && ui_place_is_clear(ui, *place, banner)) {
        return *place;
    }
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(indents); i++) {
        int width = screen.width - indents[i];
        ui_rect tried = {indents[i], 0, width, height_at(ui, width)};
        for (tried.y = screen.height - tried.height; tried.y >= 0; tried.y--) {
            int cost = ui_cost_of_place(ui, tried, banner);
            if (cost < least) {
                least = cost;
                *place = tried;
            }
        }
    }
    return *place;
}

// News waits for whatever is being read, and then gets its full time. A failure doesn't wait, and
// neither does a button's refusal.
static bool is_due(ui_context *ui, bool held) {
    if (ui->now >= ui->toast.until) {
        return false;
    }
    if (held && ui->toast.tone != UI_BAD && ui_is_empty(ui->toast.wanted)) {
        ui->toast.until = UI_NEVER;
        return false;
    }
    if (ui->toast.until == UI_NEVER) {
        start_clock(ui);
    }
    return true;
}

void ui_finish_toast(ui_context *ui) {
    bool held = ui->celebrations.held;
    ui_rect banner = ui_finish_celebration(ui);
    if (!is_due(ui, held)) {
        return;
    }
    ui_wake_in(ui, ui->toast.until - ui->now);
    ui_rect box = ui->display->cells ? place_in_cells(ui, banner) : place_in_window(ui, banner);
    ui_draw_surface(ui, box, ui->toast.tone, (surface_look){SURFACE_NOTICE});
    box = ui_inset(box, padding_of(ui).x, padding_of(ui).y);
    ui_paragraph(ui, &box, UI_STRONG | UI_CENTER, ui->toast.text);
}
