// Going straight to the puzzle that a link names. A day's has to be made first, so this may wait.
#include "challenge/links.h"
#include "ui/academy/internal.h"

static bool choose_day(academy *self, const char *id, reason *why) {
    calendar_page *calendar = &self->calendar;
    if (!text_equal(id, LINK_TODAY) && !day_from_id(id, &calendar->chosen, why)) {
        return false;
    }
    self->list = ACADEMY_DAILY;
    text_copy(self->invited.id, sizeof self->invited.id, day_id(calendar->chosen).text);
    return calendar->chosen <= calendar->today ||
           REFUSE(why, "The puzzle for %s is not out yet. Each comes at midnight, UTC.",
                  day_words(calendar->chosen).text);
}

static int place_in(const academy *self, academy_list list, const char *id) {
    for (int i = 0; i < LENGTH(self->entries[list]); i++) {
        if (text_equal(self->entries[list][i].records.puzzle->id, id)) {
            return i;
        }
    }
    return NO_ID;
}

static bool choose_list(academy *self, const char *id, reason *why) {
    self->list = ACADEMY_CUSTOM; // unless an earlier list has it
    for (academy_list list = 0; list < ACADEMY_LIST_COUNT; list++) {
        self->list = place_in(self, list, id) == NO_ID ? self->list : list;
    }
    text_copy(self->invited.id, sizeof self->invited.id, id);
    return puzzle_book_find(self->book, id, why) != NULL;
}

academy *academy_open_puzzle(const char *id, const char *code, reason *why) {
    academy *self = academy_open(ACADEMY_CHALLENGES, why);
    bool is_day = text_equal(id, LINK_TODAY) || day_is_meant(id);
    if (self && (is_day ? choose_day : choose_list)(self, id, why)) {
        self->invited.code = code ? memory_copy_text(code) : NULL;
        return self;
    }
    (void)academy_close(self, NULL);
    return NULL;
}

void invitation_follow(academy *self) {
    int index =
        *self->invited.id && !self->attempt ? place_in(self, self->list, self->invited.id) : NO_ID;
    if (index == NO_ID) {
        return;
    }
    self->invited.id[0] = '\0';
    academy_play(self, self->list, index);
    if (self->attempt && self->invited.code) {
        self->dialog = SHOWN_NOTHING;
        solutions_take_code(self, self->invited.code);
    }
}
