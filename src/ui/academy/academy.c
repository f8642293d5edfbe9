#include "platform/paths.h"
#include "ui/academy/inside.h"
#include "ui/factory/page.h"

static void open_entry(const academy *self, puzzle_entry *listed, const puzzle_def *puzzle) {
    if (records_open(&listed->records, self->book, puzzle, NULL, &listed->damage)) {
        listed->damage.text[0] = '\0';
    }
}

static void open_list(academy *self, academy_list list, const puzzle_def *puzzles) {
    for (int i = 0; i < LENGTH(puzzles); i++) {
        arrput(self->entries[list], (puzzle_entry){0});
        open_entry(self, &self->entries[list][i], &puzzles[i]);
    }
    int *selected = &self->tables[list].selected;
    while (*selected + 1 < LENGTH(puzzles) &&
           records_solved(&self->entries[list][*selected].records)) {
        ++*selected;
    }
}

academy *academy_open(academy_list list, reason *why) {
    puzzle_book *book = puzzle_book_load(NULL, why);
    if (!book) {
        return NULL;
    }
    academy *self = NEW(academy);
    self->book = book;
    self->list = list;
    self->shop = workshop_open(book->data);
    self->ratios = memory_zeroed(1, ratios_tab.state_size);
    open_list(self, ACADEMY_STAGES, book->stages);
    open_list(self, ACADEMY_CHALLENGES, book->challenges);
    return self;
}

static void drop_attempt(academy *self) {
    attempt_free(self->attempt);
    free(self->solutions.deleted.code);
    ratios_tab.release(self->ratios);
    memset(self->ratios, 0, ratios_tab.state_size);
    self->attempt = NULL;
    self->solutions = (solutions_page){0};
    self->scores = (scores_page){.kind = self->scores.kind};
    self->dialog = SHOWN_NOTHING;
    self->warned = false;
}

bool academy_close(academy *self, reason *why) {
    if (!self) {
        return true;
    }
    bool saved = !self->attempt || attempt_save(self->attempt) ||
                 REFUSE(why, "%s", self->attempt->trouble.text);
    drop_attempt(self);
    for (academy_list list = 0; list < ACADEMY_LIST_COUNT; list++) {
        for (int i = 0; i < LENGTH(self->entries[list]); i++) {
            records_close(&self->entries[list][i].records);
        }
        arrfree(self->entries[list]);
    }
    free(self->ratios);
    saved &= workshop_close(self->shop, why);
    puzzle_book_free(self->book);
    free(self);
    return saved;
}

bool academy_frame(academy *self, ui_context *ui) {
    self->ui = ui;
    workshop_keep_saved(self->shop, ui);
    if (!self->attempt) {
        return list_page_draw(self);
    }
    puzzle_screen_draw(self);
    if (self->attempt && self->attempt->trouble.text[0]) {
        ui_note_failed_save(ui);
    }
    return true;
}

puzzle_entry *academy_entry(const academy *self) {
    return &self->entries[self->list][self->tables[self->list].selected];
}

// Neither a damaged file nor a deleted solution locks the player out of work already begun.
bool academy_is_unlocked(const academy *self, academy_list list, int index) {
    const puzzle_entry *entries = self->entries[list];
    assert(entries && index < LENGTH(entries));
    bool unlocked = list == ACADEMY_CHALLENGES || index == 0 ||
                    records_solved(&entries[index - 1].records) ||
                    entries[index - 1].damage.text[0];
    for (int i = index; i < LENGTH(entries); i++) {
        unlocked |= LENGTH(entries[i].records.solutions) > 0;
    }
    return unlocked;
}

// Under a name that no earlier one has, so that the player can still mend it.
static void set_damaged_file_aside(academy *self, puzzle_entry *listed) {
    const puzzle_def *puzzle = listed->records.puzzle;
    file_path path, aside;
    open_entry(self, listed, puzzle);
    if (!listed->damage.text[0] ||
        !file_of_player(ui_format(self->ui, "solutions/%s.json", puzzle->id), &path, NULL)) {
        return;
    }
    int number = 0;
    do {
        text_format(aside.text, sizeof aside.text, "%s.damaged-%d", path.text, ++number);
    } while (file_exists(aside.text));
    if (rename(path.text, aside.text) == 0) {
        ui_toast(self->ui, UI_WARNING, "The damaged file is kept as %s.",
                 strrchr(aside.text, '/') + 1);
        open_entry(self, listed, puzzle);
    }
}

void academy_play(academy *self, academy_list list, int index) {
    self->list = list;
    self->tables[list].selected = index;
    puzzle_entry *listed = academy_entry(self);
    if (listed->damage.text[0]) {
        set_damaged_file_aside(self, listed);
    }
    if (listed->damage.text[0]) {
        ui_toast(self->ui, UI_BAD, "%s", listed->damage.text);
        return;
    }
    self->attempt = attempt_open(&listed->records);
    self->page = PAGE_FLOOR;
    self->dialog = LENGTH(listed->records.solutions) ? SHOWN_NOTHING : SHOWN_BRIEF;
    self->first_line = 0;
    ui_wake_in(self->ui, 0);
}

bool academy_leave_puzzle(academy *self) {
    if (!attempt_save(self->attempt) && !self->warned) {
        ui_toast(self->ui, UI_BAD, "This floor is not saved. Leave again to lose it.");
        self->warned = true;
        return false;
    }
    drop_attempt(self);
    ui_wake_in(self->ui, 0);
    return true;
}

const puzzle_def *academy_next(const academy *self) {
    int next = self->tables[self->list].selected + 1;
    if (next < LENGTH(self->entries[self->list])) {
        return self->entries[self->list][next].records.puzzle;
    }
    return self->list == ACADEMY_STAGES ? self->book->challenges : NULL;
}

void academy_play_next(academy *self) {
    int next = self->tables[self->list].selected + 1;
    bool same_list = next < LENGTH(self->entries[self->list]);
    if (academy_leave_puzzle(self)) {
        academy_play(self, same_list ? self->list : ACADEMY_CHALLENGES, same_list ? next : 0);
    }
}
