#include "widgets/panels.h"

#include "widgets/context.h"
#include "widgets/figures.h"

enum { SHEET_PADDING = 14, CLOSING_PULL = 80 };

ui_rect ui_compact_bar(ui_context *ui, ui_rect *screen) {
    ui_rect bar = ui_cut_top(screen, ui_size(ui, 0, 48));
    ui_draw_surface(ui, bar, 0, (surface_look){SURFACE_TOP_BAR});
    ui->key_bar = ui_cut_right(&bar, ui->sizes.control);
    return bar;
}

// The tabs take the place of the game's name, though a page may have a name of its own.
static ui_page begin_compact_page(ui_context *ui, const char *name) {
    ui_page page = {.body = ui_screen(ui)};
    page.tabs = ui_compact_bar(ui, &page.body);
    ui->back_button = ui_cut_left(&page.tabs, ui->sizes.control);
    const char *own_name = strchr(name, ' ');
    if (own_name) {
        int width = ui_draw_text(ui, page.tabs, UI_HEADING | UI_ACCENT, own_name + 1).width;
        ui_cut_left(&page.tabs, width + ui->sizes.space);
    }
    ui_begin_strip(ui, page.tabs);
    ui_begin_scroll(ui, &page.body, name);
    return page;
}

ui_page ui_begin_page(ui_context *ui, const char *name) {
    if (ui_is_compact(ui)) {
        return begin_compact_page(ui, name);
    }
    ui_page page = {.body = ui_screen(ui)};
    ui_rect bar = ui_cut_top(&page.body, ui_size(ui, 2, 48));
    ui_draw_surface(ui, bar, 0, (surface_look){SURFACE_TOP_BAR});
    bar = ui_inset(bar, ui_size(ui, 1, 18), ui_size(ui, 0, 4));
    ui->top_bar = bar;
    if (ui->display->cells) {
        page.tabs = ui_inset(ui_cut_bottom(&bar, 1), -1, 0);
    }
    int name_width = ui_draw_text(ui, bar, UI_HEADING | UI_ACCENT, name).width;
    ui_cut_left(&bar, name_width + ui_size(ui, 2, 20));
    if (!ui->display->cells) {
        page.tabs = ui_inset(ui_cut_left(&bar, bar.width - ui_size(ui, 0, 360)), 0, 3);
    }
    page.status = bar;

    ui_key_bar(ui, &page.body);
    ui_cut_top(&page.body, ui->sizes.gap);
    page.body = ui_inset(page.body, ui_size(ui, 0, 16), 0);
    return page;
}

ui_rect ui_page_whole(const ui_context *ui, ui_rect body) {
    return (ui_rect){0, body.y - ui->sizes.gap, ui_screen(ui).width, body.height + ui->sizes.gap};
}

ui_rect ui_status_figure(ui_context *ui, ui_rect *status, const char *figure, ui_style note_tone,
                         const char *note) {
    note = note ? note : "";
    ui_style note_style = UI_SMALL_STRONG | UI_RIGHT | note_tone;
    int figure_width = ui_text_width(ui, UI_HEADING, figure);
    int note_width = ui_text_width(ui, note_style, note);
    // The least widths keep its neighbours still while the figure changes.
    int width = ui->display->cells ? figure_width + 1 + note_width : MAX(figure_width, note_width);
    ui_rect box = ui_cut_right(status, MAX(width, ui_size_or(ui, *note ? 20 : 0, 172, 150)));
    ui_cut_right(status, ui_size_or(ui, 2, 16, 10));
    if (ui->display->cells) {
        ui_span(ui, &box, note_style, "%s", note);
    } else if (*note) {
        ui_draw_text(ui, ui_cut_bottom(&box, ui_size(ui, 0, 15)), note_style, note);
    }
    return ui_draw_text(ui, box, UI_HEADING | UI_RIGHT, figure);
}

void ui_status_pips(ui_context *ui, ui_rect *status, const char *label, const char *note, int lit,
                    int count) {
    note = note ? note : "";
    int space = ui->sizes.space;
    int width = ui_text_width(ui, UI_SMALL_STRONG, label);
    // In a crowded line the pips give way first, and then the note.
    if (ui->display->cells && width + space + ui_text_width(ui, UI_SMALL, note) > status->width) {
        note = "";
    }
    width += *note ? space + ui_text_width(ui, UI_SMALL, note) : 0;
    int pips_width = ui_size(ui, MIN(count, 12), 0);
    pips_width = width + space + pips_width <= status->width ? pips_width : 0;
    width += pips_width ? space + pips_width : 0;
    ui_rect box = ui_cut_right(status, MAX(width, ui_size(ui, 0, 150)));
    ui_cut_right(status, ui_size(ui, 2, 4));
    ui_rect pips = ui_cut_bottom(&box, ui_size(ui, 0, 19));
    ui_span(ui, &box, UI_SMALL_STRONG, "%s", label);
    ui_pips(ui, ui->display->cells ? ui_cut_left(&box, pips_width) : pips, UI_INFO, lit, count);
    ui_span(ui, &box, UI_SMALL | UI_MUTED | UI_RIGHT, "%s", note);
}

static void draw_border_title(ui_context *ui, ui_rect box, ui_style style, const char *title) {
    box = ui_inset(box, 1, 0);
    ui_text(ui, ui_cut_top(&box, 1), style, " %s ", title);
}

static ui_rect draw_panel(ui_context *ui, ui_rect box, const char *title, ui_point padding) {
    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_PANEL});
    ui_rect inside = ui_inset(box, padding.x, padding.y);
    if (title && ui->display->cells) {
        draw_border_title(ui, box, UI_CAPTION | UI_MUTED, title);
    } else if (title) {
        ui_rect row = ui_inset(box, ui_size_or(ui, 0, 16, 12), ui_size_or(ui, 0, 14, 10));
        ui_cut_top(&inside, row.y - inside.y + ui_size(ui, 0, 22));
        ui_line(ui, &row, UI_CAPTION | UI_MUTED, "%s", title);
    }
    return inside;
}

ui_rect ui_panel(ui_context *ui, ui_rect box, const char *title) {
    return draw_panel(ui, box, title,
                      (ui_point){ui_size_or(ui, 2, 16, 12), ui_size_or(ui, 1, 14, 10)});
}

int ui_panel_height(const ui_context *ui, int inside) {
    return inside + 2 * ui_size_or(ui, 1, 14, 10) + ui_size(ui, 0, 22);
}

ui_rect ui_card(ui_context *ui, ui_rect box, const char *title) {
    ui_rect inside = draw_panel(ui, box, ui->display->cells ? title : NULL,
                                (ui_point){ui_size(ui, 1, 12), ui_size(ui, 1, 10)});
    if (title && !ui->display->cells) {
        ui_line(ui, &inside, UI_CAPTION | UI_MUTED, "%s", title);
    }
    return inside;
}

ui_rect ui_tight_panel(ui_context *ui, ui_rect box, const char *title) {
    return draw_panel(ui, box, title, (ui_point){ui_size(ui, 1, 8), ui_size(ui, 1, 8)});
}

int ui_dialog_width(const ui_context *ui, int cells, int pixels) {
    int width = ui_size(ui, cells, pixels);
    int most = ui_screen(ui).width - 2 * ui_size(ui, 0, SHEET_PADDING);
    return ui_is_compact(ui) ? MIN(width, most) : width;
}

// A dialog of the compact layout. It rises from the bottom, where the thumb is, and scrolls.
static ui_rect begin_sheet(ui_context *ui, const char *title, int width, int height) {
    ui_rect screen = ui_screen(ui);
    int padding = ui_size(ui, 0, SHEET_PADDING);
    int head_height = ui_size(ui, 0, 48);
    height = ui_grown_height(ui, height + padding);
    ui_rect box = ui_centered(screen, width + 2 * padding, head_height + height);
    box.y = screen.height - box.height;
    ui_rect face = {box.x, box.y, box.width, box.height + 2 * padding}; // with square feet
    ui_draw_surface(ui, face, 0, (surface_look){SURFACE_DIALOG});
    scrolling_view *view = &ui->views[MIN(ui->layer, MOST_VIEWS - 1)];
    view->settles_at = ui_is_empty(view->sheet) ? ui->now + SETTLING_MS : view->settles_at;
    view->sheet = box;

    ui_rect head = ui_cut_top(&box, head_height);
    ui->dismissed = ui_sign_button(ui, ui_cut_right(&head, ui->sizes.control), "×");
    ui->menu_buttons[MIN(ui->layer, MOST_VIEWS - 1)] = ui_cut_right(&head, ui->sizes.control);
    ui_cut_left(&head, padding);
    bool fits = ui_text_width(ui, UI_HEADING, title) <= head.width;
    ui_draw_text(ui, head, fits ? UI_HEADING : UI_STRONG, title);

    ui_rect inside = {box.x + padding, box.y, box.width - 2 * padding, height};
    ui_begin_view(ui, box, &inside, title);
    ui_cut_bottom(&inside, padding);
    return inside;
}

static ui_rect begin_dialog(ui_context *ui, const char *title, int width, int height, bool aside) {
    ui->layer = ++ui->top_layer;
    ui->open_layers |= UINT64_C(1) << ui->layer;
    ui_rect screen = ui_screen(ui);
    if (!aside) {
        ui_draw_surface(ui, screen, 0, (surface_look){SURFACE_SHADE});
    }
    if (ui->layer == 1) {
        ui_draw_rockets(ui);
    }
    if (ui_is_compact(ui)) {
        return begin_sheet(ui, title, width, height);
    }
    ui_cut_bottom(&screen, ui_size(ui, 1, 24));

    ui_point padding = {ui_size(ui, 2, 24), ui_size(ui, 1, 22)};
    int title_height = ui_size(ui, 0, 44);
    ui_rect box = ui_centered(screen, width + 2 * padding.x, height + 2 * padding.y + title_height);
    if (aside) {
        box.x = screen.width - box.width - ui_size(ui, 0, 8);
        box.y = MIN(box.y, ui_size(ui, 0, 52));
    }
    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_DIALOG});
    ui_rect inside = ui_inset(box, padding.x, padding.y);

    ui_rect head = ui->display->cells ? ui_inset(box, 1, 0) : ui_cut_top(&inside, title_height);
    head.height = ui_line_height(ui, UI_HEADING);
    ui_rect cross = ui_cut_right(&head, ui_size(ui, 3, 28));
    ui_text(ui, head, UI_HEADING, ui->display->cells ? " %s " : "%s", title);
    ui_draw_text(ui, cross, UI_HEADING | UI_CENTER | (ui_is_hovering(ui, cross) ? 0 : UI_MUTED),
                 ui->display->cells ? " × " : "×");
    ui->dismissed = ui_take_click(ui, cross);
    return inside;
}

ui_rect ui_begin_dialog(ui_context *ui, const char *title, int width, int height) {
    return begin_dialog(ui, title, width, height, false);
}

ui_rect ui_begin_side_dialog(ui_context *ui, const char *title, int width, int height) {
    return begin_dialog(ui, title, width, height, true);
}

// By a tap beside it, or a pull down. A thumb that was drumming when it rose must pause first.
static bool is_sheet_sent_away(ui_context *ui) {
    scrolling_view *view = &ui->views[MIN(ui->layer, MOST_VIEWS - 1)];
    ui_event event = ui->event;
    if (!ui_is_active(ui)) {
        return false;
    }
    if (event.kind == UI_EVENT_PRESS && !ui_contains(view->sheet, event.at)) {
        ui_use_event(ui);
        bool meant = ui->now >= view->settles_at;
        view->settles_at = meant ? 0 : ui->now + SETTLING_MS;
        return meant;
    }
    bool is_pull = event.kind == UI_EVENT_SCROLL && event.by.y > 0 && !ui->drag.scrolled &&
                   !ui->drag.coasting && (view->offset == 0 || event.at.y < view->box.y);
    if (is_pull) {
        ui_use_event(ui);
        ui->drag.pulled += event.by.y;
        ui->drag.spent = ui->drag.pulled >= ui_size(ui, 0, CLOSING_PULL);
    }
    return is_pull && ui->drag.spent;
}

bool ui_end_dialog(ui_context *ui) {
    assert(ui->layer > 0);
    bool dismissed = ui_take_hotkey(ui, UI_KEY_ESCAPE, "close", ui_is_compact(ui)) || ui->dismissed;
    if (ui_is_compact(ui)) {
        dismissed |= is_sheet_sent_away(ui);
        ui_finish_view(ui);
        ui_draw_menu_button(ui, ui->menu_buttons[MIN(ui->layer, MOST_VIEWS - 1)]);
    }
    ui->dismissed = false;
    // Dialogs may follow one another as well as nest, so the one below may have ended.
    ui->open_layers &= ~(UINT64_C(1) << ui->layer);
    while (ui->layer && !(ui->open_layers >> ui->layer & 1)) {
        ui->layer--;
    }
    return dismissed;
}

void ui_banner(ui_context *ui, ui_rect *area, ui_style tone, const char *text) {
    ui_point padding = {ui_size(ui, 1, 14), ui_size(ui, 0, 9)};
    int height = ui_paragraph_height(ui, area->width - 2 * padding.x, UI_STRONG, text);
    ui_rect box = ui_take_top(ui, area, height + 2 * padding.y);
    ui_draw_surface(ui, box, tone, (surface_look){SURFACE_BANNER});
    box = ui_inset(box, padding.x, padding.y);
    ui_paragraph(ui, &box, UI_STRONG | tone, text);
}
