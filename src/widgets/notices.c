// Passing notices, which float over a finished frame: celebrations and toasts.
#include "base/hash.h"
#include "base/text.h"
#include "widgets/celebration.h"
#include "widgets/context.h"
#include "widgets/panels.h"
#include "widgets/ui.h"

#include <math.h>

// Where to put something that floats over a finished frame, so that it hides the least.

// What it costs to hide any of one. Not by area, or a notice would shift as figures changed.
enum { PICTURE_COST = 1, TEXT_COST = 2, DIALOG_TEXT_COST = 100, CONTROL_COST = 1000 };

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
    case SURFACE_SWITCH:
    case SURFACE_CLEARING:
        return CONTROL_COST;
    case SURFACE_DIALOG:
        return PICTURE_COST;
    default:
        return 0;
    }
}

// What lies under a dialog's shade is out of use, and costs nothing.
// `avoided` may be empty. To touch it is worse than to hide a row of controls.
static int cost_of_place(const ui_context *ui, ui_rect box, ui_rect avoided) {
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

// Whether a notice may stay where it first went: it is on screen, and hides no control or dialog.
static bool place_is_clear(const ui_context *ui, ui_rect box, ui_rect avoided) {
    return !ui_is_empty(box) && ui_encloses(ui_screen(ui), box) &&
           cost_of_place(ui, box, avoided) < DIALOG_TEXT_COST;
}

// The best place in the window for a box of this size, between the top bar and the next step. Of
// equals, it gives the highest in the box's own column, and then at the right, middle or left.
static ui_rect clearest_place(const ui_context *ui, ui_rect box, ui_rect avoided) {
    ui_rect screen = ui_screen(ui);
    int margin = ui_size(ui, 0, 16);
    int lefts[] = {box.x, screen.width - box.width - margin, (screen.width - box.width) / 2,
                   margin};
    int last = screen.height - ui_size(ui, 0, ui->top_layer > 0 ? 30 : 72) - box.height;
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(lefts); i++) {
        // A dialog puts the tabs out of use, but the cash at their right still matters.
        bool over_tabs = ui->top_layer > 0 && lefts[i] + box.width <= screen.width * 3 / 4;
        ui_rect tried = {CLAMP_TO(lefts[i], 0, screen.width - box.width),
                         ui_size(ui, 0, over_tabs ? 6 : 62), box.width, box.height};
        for (; tried.y <= last && least > 0; tried.y += MAX(ui_size(ui, 0, 6), 1)) {
            int cost = cost_of_place(ui, tried, avoided);
            if (cost < least) {
                least = cost;
                box = tried;
            }
        }
    }
    return box;
}

// Celebrations.

enum { CLIMB_MS = 450, BURST_MS = 1400, SLIDE_MS = 260, SPARKS = 54, NOT_BEGUN = -1 };

static const struct { int milliseconds, rockets; } shows[] = {{3500, 4}, {5000, 9}, {6500, 18}};

void ui_celebrate(ui_context *ui, celebration_size size, const char *title, const char *detail) {
    celebration_queue *queue = &ui->celebrations;
    if (queue->count == CELEBRATION_QUEUE) {
        return;
    }
    queue->began_at = queue->count ? queue->began_at : ui->now;
    celebration *next = &queue->waiting[queue->count++];
    next->size = size;
    text_printable(next->title, sizeof next->title, title);
    text_printable(next->detail, sizeof next->detail, detail ? detail : "");
}

void ui_hold_notices(ui_context *ui) {
    ui->celebrations.held = true;
}

void ui_keep_clear(ui_context *ui, ui_rect box) {
    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_CLEARING});
}

void ui_drop_notices(ui_context *ui) {
    ui->celebrations = (celebration_queue){0};
    *ui->toast.waiting = '\0';
    ui->toast.until = ui->toast.tone == UI_BAD ? ui->toast.until : 0;
}

static void end_first(ui_context *ui) {
    celebration_queue *queue = &ui->celebrations;
    memmove(queue->waiting, queue->waiting + 1, (size_t)--queue->count * sizeof(celebration));
    queue->began_at = ui->now;
    queue->place = (ui_rect){0};
}

bool ui_dismiss_banner(ui_context *ui, ui_event event) {
    bool dismissed =
        ui->celebrations.takes_enter && event.kind == UI_EVENT_KEY && event.key == UI_KEY_ENTER;
    if (dismissed) {
        end_first(ui);
    }
    return dismissed;
}

static double chance(int rocket, int index) {
    return (double)(random_at(0, 1, (uint64_t)rocket, index) % 1000) / 1000;
}

typedef struct {
    int number;
    double x, y;
    double across, down; // how far its sparks fly
} rocket;

// Air slows a spark, and gravity bends it.
static void fly(const rocket *shell, int spark, double age, float *x, float *y) {
    double angle = 2 * M_PI * (spark + chance(shell->number, spark)) / SPARKS;
    double speed = (spark % 3 ? 0.85 : 0.45) + 0.15 * chance(shell->number, SPARKS + spark);
    double out = speed * (1 - pow(1 - MAX(age, 0), 3));
    *x = (float)(shell->x + shell->across * out * cos(angle));
    *y = (float)(shell->y + shell->down * (out * sin(angle) + 0.35 * age * age));
}

static placed_spark spark_of(const rocket *shell, int spark, int milliseconds) {
    static const uint32_t colors[] = {0xFFC94D, 0xFF7A90, 0x6FE0C0, 0x7FB8FF, 0xD9A0FF, 0xFF9A4D};
    placed_spark placed = {.color =
                               colors[(shell->number + (spark % 3 ? 0 : 2)) % COUNT_OF(colors)]};
    if (milliseconds < CLIMB_MS) {
        double left = 1 - (double)milliseconds / CLIMB_MS;
        placed.x = placed.tail_x = (float)shell->x;
        placed.y = (float)(shell->y + 1.2 * shell->down * left * left);
        placed.tail_y = placed.y + (float)(0.25 * shell->down * left);
        return placed;
    }
    double age = (double)(milliseconds - CLIMB_MS) / BURST_MS;
    fly(shell, spark, age, &placed.x, &placed.y);
    fly(shell, spark, age - 0.1, &placed.tail_x, &placed.tail_y);
    placed.fade = (float)(age * age);
    return placed;
}

static void draw_rocket(ui_context *ui, int number, int milliseconds) {
    ui_rect screen = ui_screen(ui);
    double size = 0.7 + 0.5 * chance(number, -1);
    // Steps of the golden ratio spread them evenly, however many there are.
    rocket shell = {number, screen.width * (0.1 + 0.8 * fmod(0.2 + 0.618 * number, 1)),
                    screen.height * (0.24 + 0.32 * chance(number, -2)), size * ui_size(ui, 15, 140),
                    size * ui_size(ui, 7, 140)};
    ui_rect clear = ui_inset((ui_rect){ui->pointer.x, ui->pointer.y, 1, 1}, -ui_size(ui, 5, 48),
                             -ui_size(ui, 2, 48));
    placed_spark *sparks = ARENA_ARRAY(&ui->memory, placed_spark, SPARKS);
    int count = 0;
    for (int i = 0; i < (milliseconds < CLIMB_MS ? 1 : SPARKS); i++) {
        sparks[count] = spark_of(&shell, i, milliseconds);
        count += !ui_contains(clear, (ui_point){(int)sparks[count].x, (int)sparks[count].y});
    }
    ui_rect box = {(int)(shell.x - 1.1 * shell.across), (int)(shell.y - 1.1 * shell.down),
                   (int)(2.2 * shell.across) + 1, (int)(2.6 * shell.down) + 1};
    ui_draw(ui, (draw_command){DRAW_SPARKS, ui_overlap(box, screen), .sparks = {sparks, count}});
}

// The top row has nothing to click.
static ui_rect draw_banner_row(ui_context *ui, const celebration *shown) {
    ui_rect row = {0, 0, ui_screen(ui).width, 1};
    const char *text = ui_format(ui, "★ %s ★  %s", shown->title, shown->detail);
    if (ui_text_width(ui, UI_STRONG, text) > row.width || !*shown->detail) {
        text = ui_format(ui, "★ %s ★", shown->title);
    }
    ui_draw_surface(ui, row, UI_ACCENT, (surface_look){SURFACE_CELEBRATION});
    ui_draw_text(ui, row, UI_STRONG | UI_ON_ACCENT | UI_CENTER, text);
    return row;
}

// It stays where it first went until the pointer, a control or a dialog comes under it.
static ui_rect place_banner(ui_context *ui, int width, int height) {
    ui_rect *place = &ui->celebrations.place;
    int berth = ui_size(ui, 0, 48);
    ui_rect pointer = ui_inset((ui_rect){ui->pointer.x, ui->pointer.y, 1, 1}, -berth, -berth);
    if (place->width != width || !place_is_clear(ui, *place, pointer)) {
        *place = clearest_place(ui, ui_centered(ui_screen(ui), width, height), pointer);
    }
    return *place;
}

// `away` runs from 0, in its place, to 1 as it comes and goes.
static ui_rect draw_banner_card(ui_context *ui, const celebration *shown, double away) {
    int margin = ui_size_or(ui, 0, 76, 64); // for a star at each end
    int width =
        MAX(ui_text_width(ui, UI_TITLE, shown->title), ui_text_width(ui, UI_STRONG, shown->detail));
    width = CLAMP_TO(width, ui_size(ui, 0, 260), ui_size(ui, 0, 760)) + 2 * margin;
    width = MIN(width, ui_screen(ui).width);
    int height = ui_size(ui, 0, *shown->detail ? 88 : 66);
    ui_rect place = place_banner(ui, width, height);
    ui_rect box = ui_centered(place, width, (int)(height * (1 - away * away)));
    ui_draw_surface(ui, box, UI_ACCENT, (surface_look){SURFACE_CELEBRATION});
    if (away < 0.45) {
        ui_rect inside = ui_inset(place, margin, ui_size(ui, 0, 14));
        bool fits = ui_text_width(ui, UI_TITLE, shown->title) <= inside.width;
        ui_draw_text(ui, ui_cut_top(&inside, ui_line_height(ui, UI_TITLE)),
                     (fits ? UI_TITLE : UI_STRONG) | UI_ON_ACCENT | UI_CENTER, shown->title);
        ui_style font = ui_is_narrow(ui) ? UI_SMALL_STRONG : UI_STRONG;
        ui_line(ui, &inside, font | UI_ON_ACCENT | UI_CENTER, "%s", shown->detail);
    }
    return place;
}

// Gives the banner's box, which is empty if there is none.
static ui_rect finish_celebration(ui_context *ui) {
    celebration_queue *queue = &ui->celebrations;
    if (queue->held || queue->began_at == NOT_BEGUN) {
        queue->began_at = queue->held ? NOT_BEGUN : ui->now;
        queue->held = false;
    }
    if (queue->began_at == NOT_BEGUN) {
        return (ui_rect){0};
    }
    if (queue->count && ui->now - queue->began_at >= shows[queue->waiting->size].milliseconds) {
        end_first(ui);
    }
    if (!queue->count) {
        return (ui_rect){0};
    }
    const celebration *shown = queue->waiting;
    int age = (int)(ui->now - queue->began_at);
    int length = shows[shown->size].milliseconds;
    bool still = ui_preferences(ui)->reduced_motion;
    ui_wake_in(ui, length - age);
    for (int i = 0; i < shows[shown->size].rockets && !still; i++) {
        int since = age - i * (length - CLIMB_MS - BURST_MS) / shows[shown->size].rockets;
        if (since >= 0 && since < CLIMB_MS + BURST_MS) {
            draw_rocket(ui, i, since);
        }
        ui_animate(ui);
    }
    double away = still ? 0 : 1 - (double)MIN(MIN(age, length - age), SLIDE_MS) / SLIDE_MS;
    return ui->display->cells ? draw_banner_row(ui, shown) : draw_banner_card(ui, shown, away);
}

// Toasts.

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

void ui_toast_later(ui_context *ui, const char *text) {
    text_copy(ui->toast.waiting, sizeof ui->toast.waiting, text);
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
    return (ui_point){ui_size_or(ui, 2, 20, 10), ui_size_or(ui, 0, 11, 4)};
}

static ui_style font_of(const ui_context *ui) {
    return ui_is_compact(ui) ? UI_SMALL_STRONG : UI_STRONG;
}

static int height_at(ui_context *ui, int width) {
    ui_point padding = padding_of(ui);
    return ui_paragraph_height(ui, width - 2 * padding.x, font_of(ui), ui->toast.text) +
           2 * padding.y;
}

// A phone has no clear place, so it goes on the top bar, where a short one spares the cash, or
// sideways the tabs.
static ui_rect place_on_bar(ui_context *ui) {
    int edge = ui_size(ui, 0, 2);
    int height = ui->sizes.control + edge;
    int whole = ui_screen(ui).width - ui->sizes.control - edge;
    int spared = ui_is_narrow(ui) ? whole - ui_size(ui, 0, 160) : ui_size(ui, 0, 276);
    int width = height_at(ui, spared) <= height ? spared : whole;
    return (ui_rect){ui_is_narrow(ui) ? edge : edge + whole - width, edge, width,
                     MAX(height, height_at(ui, width))};
}

// A refusal goes on its own button, if that is still there and wide enough. Any other toast stays
// where it first went until a control or a dialog turns up under it.
static ui_rect place_in_window(ui_context *ui, ui_rect banner) {
    int width = MIN(ui_text_width(ui, UI_STRONG, ui->toast.text), ui_size(ui, 0, 360)) +
                2 * padding_of(ui).x;
    width = MIN(width, ui_screen(ui).width - 2 * ui_size(ui, 0, 16));
    ui_rect box = ui_centered(ui_screen(ui), width, height_at(ui, width));
    ui_rect button = ui->toast.wanted;
    if (box.width <= button.width && has_refusing_button(ui, button)) {
        return ui_centered(ui_inset(button, 0, -box.height), button.width,
                           MAX(box.height, button.height));
    }
    if (ui_is_compact(ui)) {
        return place_on_bar(ui);
    }
    ui_rect *place = &ui->toast.place;
    if (place->width != box.width || !place_is_clear(ui, *place, banner)) {
        box.x = ui_screen(ui).width - box.width - ui_size(ui, 0, 16);
        *place = clearest_place(ui, box, banner);
    }
    return *place;
}

// The lowest of the best rows: right across, or indented to spare the next step's button.
static ui_rect place_in_cells(ui_context *ui, ui_rect banner) {
    static const int indents[] = {0, 9};
    ui_rect screen = ui_screen(ui);
    ui_rect *place = &ui->toast.place;
    if (place->x + place->width == screen.width && place_is_clear(ui, *place, banner)) {
        return *place;
    }
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(indents); i++) {
        int width = screen.width - indents[i];
        ui_rect tried = {indents[i], 0, width, height_at(ui, width)};
        for (tried.y = screen.height - tried.height; tried.y >= 0; tried.y--) {
            int cost = cost_of_place(ui, tried, banner);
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
    ui_rect banner = finish_celebration(ui);
    ui->celebrations.takes_enter = !ui_is_empty(banner) && !ui->display->cells && !ui->top_layer;
    if (*ui->toast.waiting && ui->now >= ui->toast.until && ui_is_empty(banner)) {
        ui_toast(ui, UI_GOOD, "%s", ui->toast.waiting);
        *ui->toast.waiting = '\0';
    }
    if (!is_due(ui, held)) {
        return;
    }
    ui_wake_in(ui, ui->toast.until - ui->now);
    ui_rect box = ui->display->cells ? place_in_cells(ui, banner) : place_in_window(ui, banner);
    ui_draw_surface(ui, box, ui->toast.tone, (surface_look){SURFACE_NOTICE});
    box = ui_centered(box, box.width, height_at(ui, box.width));
    box = ui_inset(box, padding_of(ui).x, padding_of(ui).y);
    ui_paragraph(ui, &box, font_of(ui) | UI_CENTER, ui->toast.text);
}
