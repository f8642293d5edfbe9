// The banks: what each offers and risks, and a dialog for each kind of transaction.
#include "scenes/counters.h"
#include "ui/core/pictured.h"
#include "ui/core/stage.h"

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
    money amount;
    bool at_most;
} bank_screen;

static const char *rate_text(ui_context *ui, int64_t permille) {
    return ui_format(ui, "%g%%", (double)permille / 10);
}

static money most_for(const bank_row *bank, const transaction *kind) {
    return *ENTRY(bank->most, kind->name);
}

static ui_style state_tone(const bank_row *bank) {
    return bank->has_rumor ? UI_WARNING : bank->open ? UI_GOOD : UI_MUTED;
}

static const char *state_text(ui_context *ui, const bank_row *bank) {
    return ui_format(ui, "%s%s", bank->open ? "open" : "closed",
                     bank->has_rumor ? ", at risk" : "");
}

static void draw_row(const ui_table *table, int i, const bank_row *bank) {
    ui_context *ui = table->ui;
    ui_cell(table, i, 0, bank->open ? UI_STRONG : UI_MUTED, "%s", bank->name);
    ui_cell(table, i, 1, state_tone(bank), "%s", state_text(ui, bank));
    ui_cell(table, i, 2, UI_BODY, "%s", rate_text(ui, bank->deposit_permille));
    ui_cell(table, i, 3, bank->deposit ? UI_STRONG | UI_GOOD : UI_MUTED, "%s",
            money_text(ui, bank->deposit));
    ui_cell(table, i, 4, UI_BODY, "%s", rate_text(ui, bank->loan_permille));
    ui_cell(table, i, 5, bank->loan ? UI_STRONG | UI_WARNING : UI_MUTED, "%s%s",
            bank->overdue ? "! " : "", money_text(ui, bank->loan));
}

static const char *branches_text(ui_context *ui, const bank_row *bank) {
    if (text_equal(bank->type, "mafia")) {
        return "At every port.";
    }
    if (text_equal(bank->type, "system")) {
        return "At every port of its system but the pirates' own.";
    }
    return ui_format(ui, text_equal(bank->type, "capital") ? "This year at %s." : "Only at %s.",
                     names_text(ui, bank->branches));
}

static const char *gain_text(ui_context *ui, const bank_loan_quote *loan) {
    if (loan->seconds_later) {
        return ui_format(ui,
                         "falls due before you can afford %s, so it delays that by %s unless "
                         "you invest it well",
                         loan->tier, duration_text(ui, loan->seconds_later));
    }
    if (!loan->seconds_sooner) {
        return "brings no recipe nearer";
    }
    const char *sooner = duration_text(ui, loan->seconds_sooner);
    if (loan->awaits_delivery) {
        return ui_format(ui, "brings the price of %s %s nearer, but not the crates that it needs",
                         loan->tier, sooner);
    }
    return loan->affords_tier
               ? ui_format(ui, "buys %s now, %s sooner", loan->tier, sooner)
               : ui_format(ui, "brings the price of %s %s nearer", loan->tier, sooner);
}

static bool hastens_tier(const bank_loan_quote *loan) {
    return loan->seconds_sooner && !loan->awaits_delivery;
}

static void draw_outlook(ui_context *ui, const bank_info *info, const bank_loan_quote *loan,
                         ui_rect *area) {
    ui_paragraph(ui, area, hastens_tier(loan) ? UI_GOOD : UI_BODY,
                 ui_format(ui, "It %s.", gain_text(ui, loan)));
    ui_paragraph(ui, area, UI_WARNING,
                 ui_format(ui, "It costs %s by the time it is due, in %s. You earn that in %s.",
                           money_text(ui, loan->cost), duration_text(ui, loan->due_seconds),
                           duration_text(ui, MAX(loan->cost_seconds, 1))));
    ui_paragraph(
        ui, area, UI_MUTED,
        ui_format(ui, "If it is late, it takes %" PRId64 "%% of every sale, and costs up to %s.",
                  info->overdue_percent, money_text(ui, loan->most_cost)));
}

static void draw_risks(stage *on, const bank_row *bank, ui_rect box) {
    ui_context *ui = on->ui;
    const bank_loan_quote *loan = ASK(on->client, query_bank_loan, .bank = bank->name);
    ui_rect area = ui_panel(ui, box, bank->name);
    if (bank->has_rumor) {
        ui_bullet(ui, &area, UI_WARNING, bank->rumor.news.msg, NULL);
    }
    ui_bullet(ui, &area, bank->open ? UI_GOOD : UI_MUTED, branches_text(ui, bank),
              bank->open || bank->has_rumor ? NULL : bank->why_closed);
    if (hastens_tier(loan) && !bank->has_rumor) {
        ui_bullet(ui, &area, UI_ACCENT,
                  ui_format(ui, "A loan of %s %s, for %s.", money_text(ui, loan->amount),
                            gain_text(ui, loan), money_text(ui, loan->cost)),
                  NULL);
    }
    ui_bullet(ui, &area, UI_INFO, bank->risk, NULL);
    if (stage_cash(on) > bank->deposit_limit) {
        ui_bullet(ui, &area, UI_MUTED,
                  "Deposits are capped, so that interest never beats work. Tiers raise the cap.",
                  NULL);
    }
}

static const char *time_until(stage *on, int64_t tick) {
    return duration_text(on->ui, MAX(tick - client_tick(on->client), 0) / TICKS_PER_SECOND);
}

static void draw_terms(stage *on, const bank_info *info, const bank_row *bank, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "Terms");
    int64_t year = ASK(on->client, query_user_info)->year_seconds;
    const char *period = year == 3600 ? "an hour" : ui_format(ui, "in %s", duration_text(ui, year));
    const char *fee =
        bank->fee_percent ? ui_format(ui, "a %" PRId64 "%% fee, then ", bank->fee_percent) : "";
    const char *share = bank->wealth_percent ? ", and more as your wealth grows" : "";
    ui_paragraph(ui, &area, UI_BODY,
                 ui_format(ui,
                           "• Deposits earn %s %s, on up to %s.\n• It lends up to %s%s.\n"
                           "• A loan costs %s%s %s.",
                           rate_text(ui, bank->deposit_permille), period,
                           money_text(ui, bank->deposit_limit), money_text(ui, bank->loan_limit),
                           share, fee, rate_text(ui, bank->loan_permille), period));
    if (bank->overdue) {
        ui_pair(ui, &area, "Your loan is", UI_STRONG | UI_BAD, "overdue");
    } else if (bank->loan) {
        ui_pair(ui, &area, "Your loan is due in", UI_STRONG | UI_WARNING, "%s",
                time_until(on, bank->due));
    } else {
        ui_pair(ui, &area, "A loan is due in", UI_STRONG, "%s",
                duration_text(ui, info->loan_seconds));
    }
    if (bank->has_rumor) {
        ui_pair(ui, &area, "Year ends in", UI_STRONG | UI_WARNING, "%s",
                time_until(on, bank->rumor.news.ends));
    }
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                 ui_format(ui,
                           "An overdue loan takes %" PRId64
                           "%% of every sale. Deposits earn only on what exceeds your loans.",
                           info->overdue_percent));
}

static void draw_dialog(bank_screen *self, stage *on, const bank_info *info, const bank_row *bank) {
    ui_context *ui = on->ui;
    const transaction *kind = self->asking;
    bool borrows = kind->action == ACTION_BANK_BORROW;
    money most = most_for(bank, kind);
    ui_rect area = ui_begin_dialog(ui, ui_format(ui, "%s: %s", kind->label, bank->name),
                                   borrows ? ui_size(ui, 66, 600) : ui_size(ui, 52, 480),
                                   borrows ? ui_size(ui, 11, 270) : ui_size(ui, 5, 140));
    ui_rect buttons = row_below(ui, &area);
    ui_rect row = row_above(ui, &area);
    self->at_most |= ui_button(ui, ui_take_right(ui, &row, ui_size_or(ui, 17, 170, 110)),
                               BUTTON(ui_format(ui, "MAX %s", money_text(ui, most)), 'm', "max",
                                      .selected = self->at_most));
    self->amount = self->at_most ? most : self->amount;
    self->at_most &= !ui_money_field(ui, row, &self->amount, MONEY_MAX);
    money amount = self->amount;
    ui_cut_top(&area, ui_size(ui, 1, 0));
    if (amount > most) {
        ui_line(ui, &area, UI_WARNING, "The most that would work is %s.", money_text(ui, most));
    } else {
        ui_pair(ui, &area, "Cash afterwards", UI_STRONG, "%s",
                money_text(ui, stage_cash(on) + kind->cash_sign * amount));
    }
    if (borrows && amount > 0 && amount <= most) {
        const bank_loan_quote *loan = ASK(on->client, query_bank_loan, .bank = bank->name,
                                          .amount = self->at_most ? 0 : amount);
        if (loan->stamp.arrived) {
            draw_outlook(ui, info, loan, &area);
        }
    }
    const char *label = ui_format(ui, "%s %s", kind->label, money_text(ui, amount));
    dialog_answer given = confirm_buttons(
        ui, buttons, ENTER_BUTTON(label, "confirm", amount ? NULL : "Give an amount"));
    if (given.accepted) {
        // Interest grows while the message travels, so the figure shown would leave a dollar owing.
        SEND(on->client, action_bank_transaction, .bank = bank->name, .kind = kind->name,
             .amount = self->at_most ? MONEY_MAX : amount, .or_less = self->at_most);
        client_expect(on->client, EXPECT_CASH, amount <= most ? kind->cash_sign * amount : 0);
    }
    if (ui_end_dialog(ui) || given.accepted || given.cancelled) {
        self->asking = NULL;
    }
}

// A transaction that can't be made is sent all the same, since the refusal says why.
static void draw_buttons(bank_screen *self, stage *on, const bank_row *bank, ui_rect row) {
    for (int i = 0; i < COUNT_OF(transactions); i++) {
        const transaction *kind = &transactions[i];
        bool possible = bank->open && most_for(bank, kind) > 0;
        ui_button_spec button = {kind->label, kind->action, kind->name, .primary = possible};
        if (!button_in_column(on->ui, row, i, COUNT_OF(transactions), button)) {
            continue;
        }
        if (possible) {
            *self = (bank_screen){self->table, kind, .at_most = true};
        } else {
            SEND(on->client, action_bank_transaction, .bank = bank->name, .kind = kind->name,
                 .amount = 1);
        }
    }
}

static void draw_table(bank_screen *self, stage *on, const bank_info *info, ui_rect box) {
    static const ui_column columns[] = {
        {"Bank", 24, 3},
        {"Here", 15, 1},
        {"Pays", 5, 1, UI_RIGHT},
        {"Deposit", 8, 1, UI_RIGHT},
        {"Charges", 7, 1, UI_RIGHT},
        {"Loan", 9, 1, UI_RIGHT},
    };
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "Banks");
    ui_rect buttons = row_below(ui, &area);
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, info->banks.count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, ROW(info->banks, i));
    }
    draw_buttons(self, on, ROW(info->banks, self->table.selected), buttons);
}

// As a picture: the banks' doors, and the chosen one's vault and desk.

static void draw_door(ui_context *ui, const bank_row *bank, bool selected, ui_rect box) {
    ui_rect area =
        ui_choice_card(ui, ui_inset(box, ui_size(ui, 0, 2), ui_size(ui, 0, 2)), selected);
    (bank->open ? ui_sprite
                : ui_faint_sprite)(ui, ui_cut_left(&area, ui_size(ui, 0, 40)),
                                   (sprite_look){SPRITE_BRANCH, {ui_color_by_name(bank->name)}});
    ui_cut_left(&area, ui_sizes(ui)->space);
    area = ui_centered(area, area.width, ui_size(ui, 0, 40));
    ui_text(ui, ui_cut_top(&area, ui_size(ui, 0, 22)), UI_STRONG, "%s", bank->name);
    if (bank->loan) {
        ui_span(ui, &area, UI_SMALL_STRONG | UI_RIGHT | UI_WARNING, "%sowe %s",
                bank->overdue ? "! " : "", money_text(ui, bank->loan));
    } else if (bank->deposit) {
        ui_span(ui, &area, UI_SMALL_STRONG | UI_RIGHT | UI_GOOD, "%s",
                money_text(ui, bank->deposit));
    }
    ui_span(ui, &area, UI_SMALL | state_tone(bank), "%s", state_text(ui, bank));
    ui_span(ui, &area, UI_SMALL | UI_MUTED, "pays %s", rate_text(ui, bank->deposit_permille));
}

// On a plate over the middle of the box, whose top it takes.
static void draw_sum(ui_context *ui, ui_rect *box, const char *caption, ui_style tone, money sum) {
    ui_rect plate = ui_cut_top(box, ui_size(ui, 0, 58));
    plate = ui_choice_card(ui, ui_centered(plate, ui_size(ui, 0, 190), plate.height), false);
    ui_text(ui, ui_cut_top(&plate, ui_size(ui, 0, 18)), UI_CAPTION | UI_MUTED | UI_CENTER, "%s",
            caption);
    ui_text(ui, plate, UI_TITLE | UI_CENTER | (sum ? tone : UI_PLAIN), "%s", money_text(ui, sum));
}

static void draw_hall(bank_screen *self, stage *on, const bank_info *info, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect doors = ui_left_pane(ui, &box, ui_size(ui, 0, 300), 124);
    ui_point size = {ui_size(ui, 0, 240), ui_size(ui, 0, 56)};
    ui_tiles tiles = ui_begin_tiles(ui, doors, &self->table, size, info->banks.count);
    for (int i = tiles.first; i < tiles.end; i++) {
        draw_door(ui, ROW(info->banks, i), i == self->table.selected, ui_tile_box(&tiles, i));
    }
    const bank_row *bank = ROW(info->banks, self->table.selected);
    ui_need_height(ui, box, ui_size(ui, 0, 250));
    draw_buttons(self, on, bank, row_below(ui, &box));
    ui_rect desk = ui_cut_right(&box, box.width * 42 / 100);
    ui_rect words = box;
    ui_cut_right(&words, box.width / 6); // the door
    draw_sum(ui, &words, "Your deposit", UI_GOOD, bank->deposit);
    ui_cut_top(&box, words.y - box.y);
    ui_cut_right(&desk, ui_size_or(ui, 0, 84, 0)); // for the switch
    ui_vault(ui, box, bank->open, fraction_done(bank->deposit, MAX(bank->deposit_limit, 1)));
    draw_sum(ui, &desk, bank->overdue ? "Overdue" : "Your loan",
             bank->overdue ? UI_BAD : UI_WARNING, bank->loan);
    ui_debt_desk(ui, desk, fraction_done(bank->loan, MAX(bank->loan_limit, 1)));
}

// The wall comes down to a marble floor, which begins just above the buttons.
static void draw_scenery(ui_context *ui, ui_rect whole, ui_rect hall) {
    int wall = hall.y + hall.height - ui_sizes(ui)->control - ui_size(ui, 0, 40) - whole.y;
    ui_scenery(ui, ui_cut_top(&whole, wall), (sprite_look){SPRITE_HALL});
    ui_scenery(ui, whole, (sprite_look){SPRITE_MARBLE});
}

static void draw(void *state, stage *on, ui_rect body) {
    bank_screen *self = state;
    ui_context *ui = on->ui;
    const bank_info *info = ASK(on->client, query_bank_info);
    if (info->banks.count == 0) {
        ui_empty_note(ui, body, info->stamp.arrived ? "There are no banks in this universe." : "");
        return;
    }
    bool pictured = page_is_pictured(ui);
    ui_rect whole = ui_page_whole(ui, body);
    ui_cut_bottom(&body, ui_size_or(ui, 0, 8, 0));
    ui_rect below = ui_bottom_pane(ui, &body, ui_size(ui, 12, 208));
    draw_scenery(ui, whole, body);
    (pictured ? draw_hall : draw_table)(self, on, info, body);
    ui_rect corner = ui_cut_top(&body, ui_size(ui, 0, 36));
    page_offer_tables(ui, &corner);
    const bank_row *bank = ROW(info->banks, self->table.selected);
    draw_terms(on, info, bank, ui_right_pane(ui, &below, below.width * 44 / 100, 200));
    draw_risks(on, bank, below);
    if (self->asking) {
        draw_dialog(self, on, info, bank);
    }
}

static const char help[] =
    "A bank deals with you only where it has a branch and your ship is docked. {bank_deposit}, "
    "{bank_withdraw}, {bank_borrow} and {bank_repay} deposit, withdraw, borrow and repay; each "
    "opens at the most that would work. In the window, coins pile up in the vault toward the "
    "bank's ceiling, and bills on the desk toward its limit; {Z} shows the banks as a table.\n"
    "Each bank lends up to a share of your wealth, less what you owe the others, and the boldest "
    "charges most. Before you borrow, it says if that brings the next recipe nearer, and "
    "what it will cost. A new recipe clears the kitchen, so the loan falls due while you are "
    "rebuilding.\n"
    "Interest is simple. On a deposit it stops at the bank's ceiling, and on a loan at a ceiling "
    "of its own, so time away can't ruin you. An overdue loan takes a share of every sale until it "
    "is cleared.\n"
    "The banks that pay best can fail, or be caught in a war. Either is rumored for a year first, "
    "here and in the news, and most rumors come to nothing.";

const tab_def bank_tab = {help, sizeof(bank_screen), draw};
