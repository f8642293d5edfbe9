// What holds other widgets or lies over them: the page, panels, dialogs and notices.
#pragma once

#include "widgets/ui.h"

typedef struct {
    ui_rect tabs, status, body;
} ui_page;

// Draws the top bar with the game's name, and the key bar at the bottom.
ui_page ui_begin_page(ui_context *ui, const char *name);
// A page's body with its margins, for a scene that reaches the window's edges.
ui_rect ui_page_whole(const ui_context *ui, ui_rect body);
// The key bar alone, off the bottom. It lists the whole frame's hotkeys, and each can be clicked.
void ui_key_bar(ui_context *ui, ui_rect *area);
// Gives it two rows whatever it lists, for a page that must not be resized as its keys change.
void ui_keep_key_bar_tall(ui_context *ui);

// Each cuts its place off the right of a page's status area. `note` may be NULL.
// The first gives the box of the figure itself.
ui_rect ui_status_figure(ui_context *ui, ui_rect *status, const char *figure, ui_style note_tone,
                         const char *note);
void ui_status_pips(ui_context *ui, ui_rect *status, const char *label, const char *note, int lit,
                    int count);

// Gives the space inside. `title` may be NULL.
ui_rect ui_panel(ui_context *ui, ui_rect box, const char *title);
// The height of a titled panel with this much inside.
int ui_panel_height(const ui_context *ui, int inside);
// A small panel that floats over a scene, with less padding.
ui_rect ui_card(ui_context *ui, ui_rect box, const char *title);
// A panel with next to no padding, for a canvas or a hotbar.
ui_rect ui_tight_panel(ui_context *ui, ui_rect box, const char *title);

// The widgets between these two calls take all input. `width` and `height` are of the space inside,
// which is given back. The second is true when the player dismisses it, by Escape or its cross.
ui_rect ui_begin_dialog(ui_context *ui, const char *title, int width, int height);
// For a desk: at the right edge, with the page beside it undimmed.
ui_rect ui_begin_side_dialog(ui_context *ui, const char *title, int width, int height);
bool ui_end_dialog(ui_context *ui);

// A notice that shows for a few seconds. Call it once, when the thing happens.
PRINTF_LIKE(3) void ui_toast(ui_context *ui, ui_style tone, const char *format, ...);
// Good news that waits until no other notice shows. Only the latest waits.
void ui_toast_later(ui_context *ui, const char *text);
// Offers notices all of the row but `kept` at its left. While one is there, the row is cut short.
// Otherwise they go in a gap of the top bar or the key bar, or else where they hide the least.
void ui_lend_to_notices(ui_context *ui, ui_rect *row, int kept);
// In cells and on a phone, a toast with no clear place covers this row rather than the page.
void ui_yield_to_notices(ui_context *ui, ui_rect row);
// A notice that stays, off the top.
void ui_banner(ui_context *ui, ui_rect *area, ui_style tone, const char *text);
