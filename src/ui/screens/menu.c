#include "ui/screens/menu.h"

static const char *const help[TAB_COUNT] = {
    [TAB_KITCHEN] =
        "Click the jar, or press Space, to make a batch. The bar makes one by itself each time it "
        "fills, even while the game is closed. S sells every jar.\n"
        "1, 2 and 3 buy the upgrades. The one that pays for itself soonest is the best buy.\n"
        "N buys the next recipe. It clears the upgrades, but every jar is worth far more, and "
        "there "
        "is a new chapter of the story (I).\n"
        "While the pantry holds the recipe's ingredient, batches are larger. Buy it on its own "
        "world, fly it home and press P.\n"
        "Energy comes back with time. It buys a boost here (B), or an instant landing on the map.",
    [TAB_MARKET] =
        "Buy where a good is cheap, fly, and sell where it is dear. Each row shows the price "
        "against "
        "this port's normal, what you paid, and the best buyer that you have seen.\n"
        "B then Enter buys the most that you can; S then Enter sells all. The price moves as you "
        "trade, and comes back over some minutes. Left and Right show other ports as you last saw "
        "them.\n"
        "Most cargo loses value with age, and some worlds charge for lifting it to orbit.\n"
        "W is the warehouse, where a standing order can sell a factory's goods while you are away. "
        "R ranks trades by profit a minute, N is the news, L profit and loss, and M the messages.",
    [TAB_MAP] =
        "Choose a port and press Enter to fly. Worlds move, so times and fuel change. J shows the "
        "other star system, which is reached by a jump through the gate.\n"
        "Fuel that the tank lacks is bought as you leave; F fills it here, which pays where fuel "
        "is "
        "cheap. With no cash and no fuel, a tug will still take you home.\n"
        "In flight, R spends energy to land at once. The kitchen and factories run from anywhere.",
    [TAB_FACTORY] =
        "Lease a plot, then lay a miner on ore, a belt, a smelter, a belt and a chest. Machines "
        "take "
        "from belts that point into them, and give to belts that lead away. Chests fill the "
        "warehouse; sell from there at the market.",
};

static void draw_help(menu_dialog *self, stage *on) {
    ui_context *ui = on->ui;
    int width = ui_size(ui, 72, 680);
    const char *text = ui_format(ui,
                                 "%s\nEverything can be clicked, the keys at the bottom too. Tab "
                                 "moves between controls. The game saves itself as you play.",
                                 help[on->tab]);
    int height = ui_paragraph_height(ui, width, UI_BODY, text) + ui_size(ui, 1, 24);
    ui_rect area = ui_begin_dialog(ui, "Help", width, height);
    ui_scrolling_text(ui, area, UI_BODY, text, &self->first_line);
    bool done = ui_key(ui, UI_KEY_ENTER, NULL) || ui_key(ui, '?', NULL);
    if (ui_end_dialog(ui) || done) {
        self->page = MENU_CLOSED;
    }
}

static void draw_main(menu_dialog *self, ui_context *ui) {
    ui_rect area = ui_begin_dialog(ui, "Starjar", ui_size(ui, 34, 340), ui_size(ui, 6, 200));
    if (button_below(ui, &area, (ui_button_spec){"Save and quit", 'q', "quit"})) {
        ui_quit(ui);
    }
    if (button_below(ui, &area, (ui_button_spec){"Help", '?', "help"})) {
        *self = (menu_dialog){MENU_HELP};
    }
    bool resume = button_below(
        ui, &area, (ui_button_spec){"Play on", UI_KEY_ENTER, "play on", .primary = true});
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                 "Everything keeps running, here and after you quit.");
    if (ui_end_dialog(ui) || resume) {
        self->page = MENU_CLOSED;
    }
}

void menu_draw(menu_dialog *self, stage *on) {
    if (self->page == MENU_MAIN) {
        draw_main(self, on->ui);
    } else if (self->page == MENU_HELP) {
        draw_help(self, on);
    } else if (ui_key(on->ui, '?', "help")) {
        *self = (menu_dialog){MENU_HELP};
    } else if (ui_key(on->ui, UI_KEY_ESCAPE, "menu")) {
        self->page = MENU_MAIN;
    }
}
