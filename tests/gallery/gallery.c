#include "gallery/gallery.h"

#include "widgets/celebration.h"
#include "widgets/preferences.h"

const jar_look gallery_jar = {0xC98A3C, 0xD64541, 0xFFF4DC, "STARJAR", "smooth, from Earth"};

static void title_page(ui_context *ui, gallery *state) {
    ui_rect area = ui_title_backdrop(ui, ui_screen(ui), gallery_jar, "Starjar",
                                     "One jar of peanut butter, and all the stars to feed.");
    ui_key_bar(ui, &area);
    int control = ui_sizes(ui)->control;
    ui_rect menu = ui_centered(area, ui_size(ui, 44, 420), area.height);
    menu = ui_cut_top(&menu, ui_panel_height(ui, 3 * control + 2 * ui_sizes(ui)->gap));
    menu = ui_panel(ui, menu, "Captain's name");
    ui_text_field(ui, ui_take_top(ui, &menu, control), &state->name, "Type a name");
    ui_button_spec start = {"Start", UI_KEY_ENTER, "start", .primary = true,
                            .refusal = state->name.text[0] ? NULL : "Needs a name"};
    if (ui_button(ui, ui_take_top(ui, &menu, control), start)) {
        ui_toast(ui, UI_GOOD, "Welcome, %s.", state->name.text);
        state->page = GALLERY_KITCHEN;
    }
    if (ui_button(ui, menu, (ui_button_spec){"Back", UI_KEY_ESCAPE, "back"})) {
        state->page = GALLERY_KITCHEN;
    }
}

void gallery_frame(ui_context *ui, void *context) {
    static const char *const tabs[] = {"Kitchen", "Market", "Map", "Factory", "Parts", "Title"};
    gallery *state = context;
    if (state->page == GALLERY_TITLE) {
        title_page(ui, state);
        return;
    }
    ui_page page = ui_begin_page(ui, "Starjar");
    for (gallery_page tab = 0; tab < GALLERY_PAGE_COUNT; tab++) {
        if (ui_tab(ui, &page.tabs, UI_KEY_F1 + (int)tab, tabs[tab], tab == state->page)) {
            state->page = tab;
        }
    }
    ui_status_figure(ui, &page.status, "$38.6K", UI_GOOD, "+$520 / s");
    ui_status_pips(ui, &page.status, "Energy 7/10", "+1 in 02:41", 7, 10);

    if (state->page == GALLERY_KITCHEN) {
        gallery_kitchen(ui, page.body, state);
    } else if (state->page == GALLERY_MARKET) {
        gallery_market(ui, page.body, state);
    } else if (state->page == GALLERY_MAP) {
        gallery_map(ui, page.body, state);
    } else if (state->page == GALLERY_FACTORY) {
        gallery_factory(ui, page.body, &state->factory);
    } else if (state->page == GALLERY_PARTS) {
        gallery_parts(ui, page.body, &state->parts);
    }
    preferences *chosen = ui_preferences(ui);
    chosen->color_blind ^= ui_key(ui, UI_KEY_CTRL | 'p', NULL);
    chosen->reduced_motion ^= ui_key(ui, UI_KEY_CTRL | 'r', NULL);
    if (ui_key(ui, UI_KEY_CTRL | 'u', NULL)) {
        chosen->scale = chosen->scale < UI_MOST_SCALE ? chosen->scale + 25 : UI_LEAST_SCALE;
    }
    if (ui_key(ui, UI_KEY_CTRL | 'f', NULL)) {
        ui_celebrate(ui, CELEBRATE_TRIUMPH, "Honey Roast", "A new recipe: tier 2");
    }
    if (ui_key(ui, 'q', "quit")) {
        ui_quit(ui);
    }
}
