#include "ui/career.h"

#include "base/memory.h"
#include "ui/announce.h"
#include "ui/screens/away.h"
#include "ui/screens/exchange.h"
#include "ui/screens/guide.h"
#include "ui/screens/kitchen.h"
#include "ui/screens/map.h"
#include "ui/screens/menu.h"
#include "ui/screens/status_bar.h"

struct career_ui {
    stage stage;
    message_log log;
    kitchen_screen kitchen;
    exchange_screen exchange;
    map_screen map;
    away_dialogs away;
    menu_dialog menu;
};

career_ui *career_ui_open(game_link *link) {
    career_ui *self = NEW(career_ui);
    self->stage = (stage){.client = client_open(link), .log = &self->log};
    client_do(self->stage.client, stage_message("action.topic.subscribe", "{s:s}", "topic", "*"));
    return self;
}

bool career_ui_close(career_ui *self, reason *why) {
    bool saved = client_close(self->stage.client, why);
    away_free(&self->away);
    free(self);
    return saved;
}

static void take_events(career_ui *self) {
    for (const json_t *event; (event = client_next_event(self->stage.client));) {
        announce_event(&self->stage, event);
        away_notice(&self->away, event);
        kitchen_notice(&self->kitchen, event);
    }
}

static void draw_tabs(stage *on, ui_rect row) {
    static const char *const names[TAB_COUNT] = {"Kitchen", "Market", "Map", "Factory"};
    for (main_tab tab = 0; tab < TAB_COUNT; tab++) {
        if (ui_tab(on->ui, &row, UI_KEY_F1 + (ui_keycode)tab, names[tab], on->tab == tab)) {
            on->tab = tab;
        }
    }
}

static void draw_screen(career_ui *self, main_tab tab, ui_rect body) {
    stage *on = &self->stage;
    if (tab != TAB_KITCHEN) {
        guide_draw_line(on, &body);
    }
    switch (tab) {
    case TAB_KITCHEN:
        kitchen_draw(&self->kitchen, on, body);
        break;
    case TAB_MARKET:
        exchange_draw(&self->exchange, on, body);
        break;
    case TAB_MAP:
        map_draw(&self->map, on, body);
        break;
    default:
        break;
    }
}

void career_ui_frame(career_ui *self, ui_context *ui) {
    stage *on = &self->stage;
    on->ui = ui;
    client_begin_frame(on->client, ui_now(ui));
    take_events(self);

    ui_page page = ui_begin_page(ui, "Starjar");
    main_tab shown = on->tab;
    draw_tabs(on, page.tabs);
    status_bar_draw(on, page.status);
    draw_screen(self, shown, page.body);
    if (!away_draw(&self->away, on)) {
        menu_draw(&self->menu, on);
    }
    ui_wake_in(ui, client_end_frame(on->client));
}
