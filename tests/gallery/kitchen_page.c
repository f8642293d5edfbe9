#include "gallery/gallery.h"
#include "scenes/jar_scene.h"

enum { BATCH = 8, PRICE = 13 };

static const char story[] =
    "The first jar was an accident. It was meant to be soup, and for a day or two it was served as "
    "soup, with a knife, to people too polite to mention it.\n"
    "On the third day a pilot took it to the Moon, because it was the only thing in the galley "
    "that "
    "would stay where it was put. She came back with the jar empty and an order for forty more.\n"
    "Nobody on the Moon has ever asked what is in it. They ask when the next ship is due, and then "
    "they go and stand by the airlock, holding toast.\n"
    "That was the end of the soup.";

static void draw_progress(ui_context *ui, ui_rect area) {
    ui_rect clicks = ui_panel(ui, ui_take_top(ui, &area, ui_size(ui, 5, 190)), "Clicks");
    ui_rect rate = ui_take_top(ui, &clicks, ui_line_height(ui, UI_HUGE));
    ui_span(ui, &rate, UI_HUGE, "6.0");
    ui_span(ui, &rate, UI_MUTED, "a second");
    ui_pair(ui, &clicks, "Record", UI_STRONG, "9.0");
    ui_pair(ui, &clicks, "Total", UI_STRONG, "1,204");

    ui_rect next = ui_panel(ui, area, "Next");
    ui_checklist_row(ui, &next, true, "Sell your first jars");
    ui_checklist_row(ui, &next, true, "Buy an upgrade");
    ui_checklist_row(ui, &next, false, "Fly grain to Luna");
    ui_checklist_row(ui, &next, false, "Lease a plot");
    ui_banner(ui, &next, UI_INFO, "Grain is cheap on Earth.");
}

static void draw_upgrades(ui_context *ui, ui_rect area) {
    static const struct {
        const char *title, *now, *next, *label, *refusal;
    } upgrades[] = {{"Price each", "$13", "$21", "Upgrade for $32K"},
                    {"Batch size", "8 jars", "13 jars", "Upgrade", "Needs $64K"},
                    {"Batch rate", "5 / s", "8 / s", "Upgrade for $24K"}};
    for (int i = 0; i < COUNT_OF(upgrades); i++) {
        ui_rect card = ui_panel(ui, ui_grid_row(ui, area, i, 3), upgrades[i].title);
        ui_cut_top(&card, ui_size(ui, 0, 12));
        ui_rect row = ui_cut_top(&card, ui_line_height(ui, UI_FIGURE));
        ui_span(ui, &row, UI_HEADING | UI_GOOD | UI_RIGHT, "→ %s", upgrades[i].next);
        ui_span(ui, &row, UI_FIGURE, "%s", upgrades[i].now);
        ui_cut_top(&card, ui_size(ui, 0, 8));
        ui_line(ui, &card, UI_MUTED, "Pays back in 100 s");
        ui_button_spec buy = {upgrades[i].label, '1' + i, "upgrade", upgrades[i].refusal, true};
        if (ui_button(ui, ui_cut_bottom(&card, ui_sizes(ui)->control), buy)) {
            ui_toast(ui, UI_GOOD, "%s is now %s.", upgrades[i].title, upgrades[i].next);
        }
    }
}

static void draw_jar(ui_context *ui, ui_rect area, gallery *state) {
    ui_line(ui, &area, UI_TITLE | UI_CENTER, "Regular Peanut Butter");
    ui_line(ui, &area, UI_MUTED | UI_CENTER, "Next recipe at $100K");
    ui_rect strip = ui_cut_top(&area, ui_size(ui, 1, 16));
    ui_gauge(ui, ui_centered(strip, ui_size(ui, 20, 240), strip.height), UI_ACCENT, 0.39);

    ui_cut_bottom(&area, ui_size(ui, 0, 18));
    ui_rect sell = ui_take_bottom(ui, &area, ui_size(ui, 1, 62));
    ui_text(ui, ui_cut_bottom(&area, ui_size(ui, 1, 44)), UI_STRONG | UI_MUTED | UI_CENTER,
            "%d jars", state->jars);
    strip = ui_cut_bottom(&area, ui_sizes(ui)->gauge);
    ui_gauge(ui, ui_centered(strip, ui_size(ui, 26, 300), strip.height), UI_GOOD, 0.7);

    if (ui_jar(ui, area, gallery_jar, &state->jar) || ui_key(ui, ' ', "click")) {
        state->jars += BATCH;
        jar_squash(&state->jar, ui_now(ui));
        jar_pop(&state->jar, ui_now(ui), "+8");
    }
    const char *label = ui_format(ui, "Sell for %s", format_money(PRICE * state->jars).text);
    if (ui_button(ui, ui_centered(sell, ui_size(ui, 26, 360), sell.height),
                  (ui_button_spec){label, 's', "sell", .primary = true})) {
        state->jars = 0;
    }
}

void gallery_kitchen(ui_context *ui, ui_rect area, gallery *state) {
    draw_progress(ui, ui_take_left(ui, &area, MAX(ui_size(ui, 21, 280), area.width / 5)));
    ui_rect upgrades = ui_take_right(ui, &area, MAX(ui_size(ui, 26, 344), area.width / 4));
    draw_jar(ui, ui_panel(ui, area, NULL), state);
    draw_upgrades(ui, upgrades);

    state->reading |= ui_key(ui, 'i', "story");
    if (state->reading) {
        ui_rect page = ui_begin_dialog(ui, "Soup", ui_size(ui, 50, 520), ui_size(ui, 9, 180));
        ui_scrolling_text(ui, page, UI_BODY, story, &state->story_line);
        state->reading = !ui_end_dialog(ui);
    }
}
