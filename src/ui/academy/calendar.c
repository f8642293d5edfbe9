// The daily puzzles' list: a calendar and the player's streak. The list's one entry is the puzzle
// of the chosen day, once that has been made.
#include "platform/clock.h"
#include "ui/academy/internal.h"

enum { MOST_WEEKS = 6, POLL_MS = 50, MINUTE_MS = 60000 };

static void drop_day(academy *self) {
    if (self->entries[ACADEMY_DAILY]) {
        records_close(&self->entries[ACADEMY_DAILY]->records);
    }
    arrfree(self->entries[ACADEMY_DAILY]);
    par_job_free(self->calendar.job);
    self->calendar.job = NULL;
    self->calendar.failure = (reason){""};
}

void calendar_open(academy *self) {
    int today = day_at(clock_calendar_ms());
    self->calendar = (calendar_page){today, today, today, diary_open()};
}

void calendar_close(academy *self) {
    drop_day(self);
    diary_close(&self->calendar.diary);
}

static void note_solved(academy *self, const puzzle_records *records) {
    calendar_page *page = &self->calendar;
    score_card best;
    if (!records_solved(records)) {
        return;
    }
    bool unaided = best_scores(records, &best);
    solved_day solved = {page->chosen, unaided && page->chosen == page->today};
    if (unaided) {
        solved.medal = medal_for(records->puzzle, SCORE_BALANCED, best.of[SCORE_BALANCED]);
    }
    int before = diary_streak(&page->diary, page->today).current;
    reason why;
    if (!diary_note(&page->diary, solved, &why)) {
        ui_toast(self->ui, UI_BAD, "The calendar can't be saved. %s", why.text);
    }
    int streak = diary_streak(&page->diary, page->today).current;
    if (streak > MAX(before, 1)) {
        ui_toast_later(self->ui, ui_format(self->ui, "That makes %d days in a row.", streak));
    }
}

void calendar_update(academy *self) {
    calendar_page *page = &self->calendar;
    if (!page->job) {
        page->job = par_job_for_day(self->book, page->chosen);
    }
    const puzzle_def *puzzle = par_job_puzzle(page->job, &page->failure);
    if (puzzle && !self->entries[ACADEMY_DAILY]) {
        academy_add_entry(self, ACADEMY_DAILY, puzzle);
    }
    if (puzzle) {
        note_solved(self, &self->entries[ACADEMY_DAILY]->records);
    }
    if (!par_job_is_done(page->job)) {
        ui_wake_in(self->ui, POLL_MS);
    }
}

static void choose(academy *self, int day) {
    day = CLAMP_TO(day, DAY_FIRST, self->calendar.today);
    if (day != self->calendar.chosen) {
        drop_day(self);
        self->calendar.chosen = day;
        ui_wake_in(self->ui, 0);
    }
}

// Only here does midnight pass, so a puzzle that was begun on its day still counts for the streak.
static void follow_the_clock(academy *self) {
    calendar_page *page = &self->calendar;
    int64_t now = clock_calendar_ms();
    if (day_at(now) != page->by_the_clock) {
        bool on_today = page->chosen == page->today;
        page->today = page->by_the_clock = day_at(now);
        choose(self, on_today ? page->today : page->chosen);
    }
    ui_wake_in(self->ui, MINUTE_MS - now % MINUTE_MS);
}

static int same_day_of_month(int day, int months_on) {
    calendar_date date = day_date(day);
    int month = date.year * 12 + date.month - 1 + months_on;
    date = (calendar_date){month / 12, month % 12 + 1, date.day};
    date.day = MIN(date.day, month_length(date.year, date.month));
    return day_of_date(date);
}

static int draw_month(academy *self, ui_rect row) {
    ui_context *ui = self->ui;
    calendar_date date = day_date(self->calendar.chosen);
    int arrow = ui_size(ui, 5, 48);
    int step = -ui_button(ui, ui_cut_left(&row, arrow), BUTTON("◀"));
    step += ui_button(ui, ui_cut_right(&row, arrow), BUTTON("▶"));
    ui_text(ui, row, UI_HEADING | UI_ACCENT | UI_CENTER, "%s %d", month_name(date.month),
            date.year);
    step -= ui_key(ui, UI_KEY_PAGE_UP, "month");
    return step + ui_key(ui, UI_KEY_PAGE_DOWN, "month");
}

// True if it was pressed.
static bool draw_day(academy *self, ui_rect box, int day) {
    static const char *const marks[MEDAL_COUNT] = {"✓", "●", "◆", "★"};
    ui_context *ui = self->ui;
    const calendar_page *page = &self->calendar;
    const solved_day *solved = diary_find(&page->diary, day);
    const char *label =
        ui_format(ui, "%d%s", day_date(day).day, solved ? marks[solved->medal] : "");
    if (day > page->today) {
        ui_text(ui, box, UI_MUTED | UI_CENTER, "%s", label);
        return false;
    }
    return ui_button(ui, box,
                     BUTTON(label, .primary = day == page->chosen, .selected = solved != NULL));
}

// Gives the day that was pressed, or else the chosen one.
static int draw_days(academy *self, ui_rect area) {
    ui_context *ui = self->ui;
    int chosen = self->calendar.chosen, pressed = chosen;
    calendar_date date = day_date(chosen);
    int first = chosen - date.day + 1, width = area.width / WEEK_DAYS;
    area = ui_centered(area, width * WEEK_DAYS, area.height);
    ui_rect names = ui_cut_top(&area, ui_size(ui, 1, 26));
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++) {
        ui_text(ui, ui_cut_left(&names, width), UI_MUTED | UI_CENTER, "%.3s",
                weekday_name(weekday));
    }
    ui_need_height(ui, area, MOST_WEEKS * ui_size(ui, 0, 48));
    int height = MIN(area.height / MOST_WEEKS, ui_size(ui, 2, 58));
    for (int i = 0; i < month_length(date.year, date.month); i++) {
        int place = day_of_week(first) + i;
        ui_rect box = {area.x + place % WEEK_DAYS * width, area.y + place / WEEK_DAYS * height,
                       width - ui_size_or(ui, 1, 4, 2), MAX(height - ui_size(ui, 1, 4), 1)};
        pressed = draw_day(self, box, first + i) ? first + i : pressed;
    }
    return pressed;
}

static void draw_streak(const academy *self, ui_rect *area) {
    ui_context *ui = self->ui;
    const calendar_page *page = &self->calendar;
    daily_streak streak = diary_streak(&page->diary, page->today);
    int minutes = (int)((DAY_MS - clock_calendar_ms() % DAY_MS + MINUTE_MS - 1) / MINUTE_MS);
    ui_pair(ui, area, "Streak", streak.current ? UI_STRONG | UI_GOOD : UI_MUTED, "%s, best %d",
            format_counted(streak.current, "day").text, streak.longest);
    ui_pair(ui, area, "Solved", UI_STRONG, "%s",
            format_counted(LENGTH(page->diary.days), "day").text);
    ui_pair(ui, area, "Next puzzle", UI_MUTED, "in %s", format_duration(60 * minutes).text);
    ui_cut_top(area, ui_size(ui, 1, 12));
}

void calendar_draw(academy *self, ui_rect box) {
    ui_context *ui = self->ui;
    const calendar_page *page = &self->calendar;
    follow_the_clock(self);
    ui_rect area = ui_panel(
        ui, box, page->chosen == page->today ? "Today's puzzle" : day_words(page->chosen).text);
    draw_streak(self, &area);
    ui_rect foot = ui_cut_bottom(&area, ui_size(ui, 1, 24));
    if (self->entries[ACADEMY_DAILY] && !par_job_is_done(page->job)) {
        ui_text(ui, foot, UI_MUTED | UI_CENTER, "The solver is setting the medals…");
    }
    int months = draw_month(self, row_above(ui, &area));
    int day = same_day_of_month(draw_days(self, area), months) + step_by_arrows(ui, "day");
    day -= WEEK_DAYS * ui_key(ui, UI_KEY_UP, "week");
    day += WEEK_DAYS * ui_key(ui, UI_KEY_DOWN, "week");
    choose(self,
           page->chosen != page->today && ui_key(ui, UI_KEY_HOME, "today") ? page->today : day);
}

void calendar_draw_wait(const academy *self, ui_rect box) {
    ui_context *ui = self->ui;
    const calendar_page *page = &self->calendar;
    ui_rect area = ui_panel(ui, box, NULL);
    ui_line(ui, &area, UI_TITLE | UI_ACCENT, "%s",
            daily_heading_of(self->book, page->chosen).title);
    ui_empty_note(ui, area,
                  *page->failure.text ? page->failure.text : "Making sure that it can be done…");
}
