// A challenge against the world: submitting solutions, and its boards.
#include "ui/academy/inside.h"

community *academy_community(const academy *self) {
    return self->list == ACADEMY_CHALLENGES ? community_of(self->ui) : NULL;
}

// One that another of the player's beats outright could improve no board.
static bool is_worth_sending(const academy *self, int index) {
    const kept_solution *solutions = self->attempt->records->solutions;
    bool worth = solutions[index].valid;
    for (int i = 0; worth && i < LENGTH(solutions); i++) {
        worth =
            !solutions[i].valid || !score_dominates(&solutions[i].scores, &solutions[index].scores);
    }
    return worth && !community_has_submitted(academy_community(self), self->attempt->puzzle,
                                             solutions[index].code);
}

bool academy_can_submit(const academy *self) {
    for (int i = 0; academy_community(self) && i < LENGTH(self->attempt->records->solutions); i++) {
        if (is_worth_sending(self, i)) {
            return true;
        }
    }
    return false;
}

void academy_submit(academy *self) {
    const puzzle_records *records = self->attempt->records;
    for (int i = 0; i < LENGTH(records->solutions); i++) {
        if (is_worth_sending(self, i)) {
            community_submit(academy_community(self), records->puzzle, records->book->version,
                             records->solutions[i].name, records->solutions[i].code);
        }
    }
}

void world_page_draw(academy *self, ui_rect body) {
    ui_context *ui = self->ui;
    ui_rect spare = community_draw_board(academy_community(self), self->attempt->puzzle->id, body);
    if (academy_can_submit(self) &&
        button_in_row(ui, &spare, (ui_button_spec){"Submit", 'p', "submit", .primary = true})) {
        academy_submit(self);
    }
}
