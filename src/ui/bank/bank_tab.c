// The banks: what each offers and risks, and a dialog for each kind of transaction.
#include "ui/core/announce.h"
#include "ui/core/tab.h"

typedef struct {
    const char *name, *label;
    action_id action;
    int cash_sign;
} transaction;

static const transaction transactions[] = {
    {"deposit", "Deposit", ACTION_BANK_DEPOSIT, -1},
    {"withdraw", "Withdraw", ACTION_BANK_WITHDRAW, 1},
    {"borrow", "Borrow", ACTION_BANK_BORROW, 1},
    {"repay", "Repay", ACTION_BANK_REPAY, -1},
};

typedef struct {
    ui_table_state table;
    const transaction *asking; // the dialog that is open
    int64_t amount;
    bool at_most;
} bank_screen;

static const char *rate_text(ui_context *ui, int64_t permille) {
    return ui_format(ui, "%g%%", (double)permille / 10);
}

static money most_for(const json_t *bank, const transaction *kind) {
    return wire_money(json_object_get(bank, "most"), kind->name);
}

static void draw_row(const ui_table *table, int i, const json_t *bank) {
    ui_context *ui = table->ui;
    bool open = wire_bool(bank, "open");
    money deposit = wire_money(bank, "deposit");
    money loan = wire_money(bank, "loan");
    ui_cell(table, i, 0, open ? UI_STRONG : UI_MUTED, "%s", wire_text(bank, "name"));
    if (json_object_get(bank, "rumor")) {
        ui_cell(table, i, 1, UI_WARNING, "%s, at risk", open ? "open" : "closed");
    } else {
        ui_cell(table, i, 1, open ? UI_GOOD : UI_MUTED, open ? "open" : "closed");
    }
    ui_cell(table, i, 2, UI_BODY, "%s", rate_text(ui, wire_int(bank, "deposit_permille")));
    ui_cell(table, i, 3, deposit ? UI_STRONG | UI_GOOD : UI_MUTED, "%s", money_text(ui, deposit));
    ui_cell(table, i, 4, UI_BODY, "%s", rate_text(ui, wire_int(bank, "loan_permille")));
    ui_cell(table, i, 5, loan ? UI_STRONG | UI_WARNING : UI_MUTED, "%s%s",
            wire_bool(bank, "overdue") ? "! " : "", money_text(ui, loan));
}

static const char *branches_text(ui_context *ui, const json_t *bank) {
    const char *type = wire_text(bank, "type");
    if (text_equal(type, "mafia") || text_equal(type, "system")) {
        return text_equal(type, "mafia") ? "At every port."
                                         : "At every port of its system but the pirates' own.";
    }
    char text[400] = "";
    for (int i = 0; i < wire_count(bank, "branches"); i++) {
        text_append(text, sizeof text, "%s%s", i ? ", " : "",
                    json_string_value(wire_row(bank, "branches", i)));
    }
    return ui_format(ui, text_equal(type, "capital") ? "This year at %s." : "Only at %s.", text);
}

static void draw_risks(ui_context *ui, const json_t *bank, ui_rect box) {
    ui_rect area = ui_panel(ui, box, wire_text(bank, "name"));
    const json_t *rumor = json_object_get(bank, "rumor");
    if (rumor) {
        ui_bullet(ui, &area, UI_WARNING, wire_text(rumor, "msg"), NULL);
    }
    ui_bullet(ui, &area, wire_bool(bank, "open") ? UI_GOOD : UI_MUTED, branches_text(ui, bank),
              wire_bool(bank, "open") || rumor ? NULL : wire_text(bank, "why_closed"));
    ui_bullet(ui, &area, UI_INFO, wire_text(bank, "risk"), NULL);
}

static const char *time_until(stage *on, int64_t tick) {
    return duration_text(on->ui, MAX(tick - client_tick(on->client), 0) / TICKS_PER_SECOND);
}

static void draw_terms(stage *on, const json_t *info, const json_t *bank, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "Terms");
    int64_t year = wire_int(client_view(on->client, "query.user.info").data, "year_seconds");
    ui_pair(ui, &area, "Deposits up to", UI_STRONG, "%s",
            money_text(ui, wire_money(bank, "deposit_limit")));
    ui_pair(ui, &area, "Lends up to", UI_STRONG, "%s",
            money_text(ui, wire_money(bank, "loan_limit")));
    if (wire_bool(bank, "overdue")) {
        ui_pair(ui, &area, "Your loan is", UI_STRONG | UI_BAD, "overdue");
    } else if (wire_money(bank, "loan")) {
        ui_pair(ui, &area, "Your loan is due in", UI_STRONG | UI_WARNING, "%s",
                time_until(on, wire_int(bank, "due")));
    } else {
        ui_pair(ui, &area, "A loan is due in", UI_STRONG, "%s",
                duration_text(ui, wire_int(info, "loan_seconds")));
    }
    const json_t *rumor = json_object_get(bank, "rumor");
    if (rumor) {
        ui_pair(ui, &area, "Year ends in", UI_STRONG | UI_WARNING, "%s",
                time_until(on, wire_int(rumor, "ends")));
    }
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                 ui_format(ui,
                           "Rates are simple, for a year of %s. An overdue loan takes %" PRId64
                           "%% of every sale. Deposits earn only on what exceeds your loans.",
                           duration_text(ui, year), wire_int(info, "overdue_percent")));
}

static void draw_dialog(bank_screen *self, stage *on, const json_t *bank) {
    ui_context *ui = on->ui;
    const transaction *kind = self->asking;
    money most = most_for(bank, kind);
    ui_rect area =
        ui_begin_dialog(ui, ui_format(ui, "%s: %s", kind->label, wire_text(bank, "name")),
                        ui_size(ui, 52, 480), ui_size(ui, 5, 140));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_rect row = ui_take_top(ui, &area, ui_sizes(ui)->control);
    self->at_most |= ui_button(ui, ui_take_right(ui, &row, ui_size(ui, 17, 170)),
                               (ui_button_spec){ui_format(ui, "MAX %s", money_text(ui, most)), 'm',
                                                "max", .selected = self->at_most});
    self->amount = self->at_most ? (int64_t)MIN(most, INT64_MAX) : self->amount;
    self->at_most &= !ui_number_field(ui, row, &self->amount, INT64_MAX);
    money amount = self->at_most ? most : self->amount;
    ui_cut_top(&area, ui_size(ui, 1, 0));
    if (amount > most) {
        ui_line(ui, &area, UI_WARNING, "The most that would work is %s.", money_text(ui, most));
    } else {
        ui_pair(ui, &area, "Cash afterwards", UI_STRONG, "%s",
                money_text(ui, stage_cash(on) + kind->cash_sign * amount));
    }
    const char *label = ui_format(ui, "%s %s", kind->label, money_text(ui, amount));
    bool confirmed = ui_button(ui, ui_grid_column(ui, buttons, 0, 2),
                               (ui_button_spec){label, UI_KEY_ENTER, "confirm",
                                                amount ? NULL : "Give an amount", .primary = true});
    bool cancelled = ui_button(ui, ui_grid_column(ui, buttons, 1, 2), (ui_button_spec){"Cancel"});
    if (confirmed) {
        // Interest grows while the message travels, so the figure shown would leave a dollar owing.
        client_do(on->client, stage_message("action.bank.transaction", "{s:s,s:s,s:o,s:b}", "bank",
                                            wire_text(bank, "name"), "kind", kind->name, "amount",
                                            wire_from_money(self->at_most ? MONEY_MAX : amount),
                                            "or_less", self->at_most));
        client_expect(on->client, EXPECT_CASH, amount <= most ? kind->cash_sign * amount : 0);
    }
    if (ui_end_dialog(ui) || confirmed || cancelled) {
        self->asking = NULL;
    }
}

// A transaction that can't be made is sent all the same, since the refusal says why.
static void draw_buttons(bank_screen *self, stage *on, const json_t *bank, ui_rect row) {
    for (const transaction *kind = transactions; kind < transactions + COUNT_OF(transactions);
         kind++) {
        bool possible = wire_bool(bank, "open") && most_for(bank, kind) > 0;
        if (!ui_button(
                on->ui,
                ui_grid_column(on->ui, row, (int)(kind - transactions), COUNT_OF(transactions)),
                (ui_button_spec){kind->label, kind->action, kind->name, .primary = possible})) {
            continue;
        }
        if (possible) {
            *self = (bank_screen){self->table, kind, .at_most = true};
        } else {
            client_do(on->client,
                      stage_message("action.bank.transaction", "{s:s,s:s,s:i}", "bank",
                                    wire_text(bank, "name"), "kind", kind->name, "amount", 1));
        }
    }
}

static void draw(void *state, stage *on, ui_rect body) {
    static const ui_column columns[] = {
        {"Bank", 24, 3},
        {"Here", 15, 1},
        {"Pays", 5, 1, UI_RIGHT},
        {"Deposit", 8, 1, UI_RIGHT},
        {"Charges", 7, 1, UI_RIGHT},
        {"Loan", 9, 1, UI_RIGHT},
    };
    bank_screen *self = state;
    ui_context *ui = on->ui;
    const json_t *info = client_view(on->client, "query.bank.info").data;
    int count = wire_count(info, "banks");
    ui_rect below = ui_take_bottom(ui, &body, ui_size(ui, 11, 230));
    ui_rect area = ui_panel(ui, body, "Banks");
    if (count == 0) {
        say_empty(ui, area, info ? "There are no banks in this universe." : "");
        return;
    }
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_table table = ui_begin_table(ui, area, &self->table, columns, COUNT_OF(columns), count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, wire_row(info, "banks", i));
    }
    const json_t *bank = wire_row(info, "banks", self->table.selected);
    draw_buttons(self, on, bank, buttons);
    draw_terms(on, info, bank, ui_take_right(ui, &below, below.width * 44 / 100));
    draw_risks(ui, bank, below);
    if (self->asking) {
        draw_dialog(self, on, bank);
    }
}

static void notice(void *state, stage *on, const json_t *event) {
    (void)state;
    const char *name = wire_text(event, "event");
    if (text_equal(name, "bank.rumor")) {
        announce(on, SEVERITY_WARNING, false, wire_text(event, "msg"));
    } else if (text_equal(name, "bank.loss")) {
        announce(on, SEVERITY_ERROR, true, wire_text(event, "msg"));
    } else if (text_equal(name, "bank.overdue")) {
        announce(on, SEVERITY_WARNING, true,
                 ui_format(on->ui, "Your loan from %s is overdue, and takes a share of every sale.",
                           wire_text(event, "bank")));
    }
}

static const char help[] =
    "A bank deals with you only where it has a branch and your ship is docked. {bank_deposit}, "
    "{bank_withdraw}, {bank_borrow} and {bank_repay} deposit, withdraw, borrow and repay; each "
    "opens at the most that would work.\n"
    "Interest is simple. On a deposit it stops at the bank's ceiling, and on a loan at a ceiling "
    "of its own, so time away can't ruin you. An overdue loan takes a share of every sale until it "
    "is cleared.\n"
    "The banks that pay best can fail, or be caught in a war. Either is rumored for a year first, "
    "here and in the news, and most rumors come to nothing.";

const tab_def bank_tab = {help, sizeof(bank_screen), draw, notice};
