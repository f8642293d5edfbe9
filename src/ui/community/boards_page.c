// The boards. A challenge has its rankings, a histogram and a front; ranked careers have the
// richest and the quickest to each tier.
#include "base/array.h"
#include "ui/community/internal.h"
#include "ui/core/pictured.h"

enum { METRIC_VOTES = SCORE_COUNT, METRIC_FRONT, METRIC_COUNT };
enum { COLUMN_RANK, COLUMN_PLAYER, COLUMN_FIRST_METRIC };
enum { MOST_IN_A_BIN = 100000000 }; // so that their sum fits

// The key that turns to the player's own row. `own_row` is where it is on this page, or -1.
static void offer_finding_me(community *self, paged_list *list, int own_row, int64_t own_rank,
                             int64_t last_rank, int64_t total) {
    list->seeking_me |= own_rank && ui_key(self->ui, 'j', "find me");
    if (!list->seeking_me) {
        return;
    }
    if (own_row >= 0) {
        list->table.selected = own_row;
        list->seeking_me = false;
        return;
    }
    // Equal scores share a rank, so the player may stand some pages past the one that it names.
    int64_t offset =
        last_rank == own_rank ? list->offset + PAGE_ROWS : (own_rank - 1) / PAGE_ROWS * PAGE_ROWS;
    list->seeking_me = own_rank && offset != list->offset && offset < total;
    list->offset = list->seeking_me ? offset : list->offset;
    ui_wake_in(self->ui, 0);
}

#define OFFER_FINDING_ME(self, list, board, total)                                           \
    offer_finding_me(                                                                        \
        self, list, ROW_INDEX((board)->entries, player.username, (self)->account->username), \
        (board)->you.rank, ROW((board)->entries, (board)->entries.count - 1)->rank, total)

// "◀ words ▶" off the left of a row. Gives the step that the player took: -1, 0 or 1.
static int stepper(ui_context *ui, ui_rect *row, const char *words, const char *hint) {
    int arrow = ui_target_size(ui, 3, 40);
    int step = -ui_button(ui, ui_cut_left(row, arrow), BUTTON("◀"));
    ui_text(ui,
            ui_cut_left(row, ui_is_narrow(ui) ? row->width - arrow : ui_size_or(ui, 30, 330, 250)),
            UI_HEADING | UI_ACCENT | UI_CENTER, "%s", words);
    step += ui_button(ui, ui_cut_left(row, arrow), BUTTON("▶"));
    ui_cut_left(row, ui_sizes(ui)->space);
    step -= ui_key(ui, UI_KEY_LEFT, hint);
    return step + ui_key(ui, UI_KEY_RIGHT, hint);
}

static const char *challenge_path(ui_context *ui, const puzzle_def *puzzle, const char *rest) {
    return ui_format(ui, "/api/v1/challenges/%s/%s", net_escape(puzzle->id).text, rest);
}

// In the version that the player has turned to.
static const char *shown_path(const community *self, const puzzle_def *puzzle, const char *rest) {
    const char *path = challenge_path(self->ui, puzzle, rest);
    return self->boards.version ? ui_format(self->ui, "%s%cversion=%" PRId64, path,
                                            strchr(rest, '?') ? '&' : '?', self->boards.version)
                                : path;
}

static const api_board *fetch_board(community *self, const puzzle_def *puzzle,
                                    fetch_status *status) {
    ui_context *ui = self->ui;
    const boards_page *page = &self->boards;
    bool friends = page->friends_only && account_signed_in(self->account);
    const char *rest =
        page->metric == METRIC_FRONT
            ? "front"
            : ui_format(ui, "leaderboard?metric=%s&offset=%" PRId64 "&limit=%d%s",
                        page->metric == METRIC_VOTES ? "votes"
                                                     : score_name((score_kind)page->metric),
                        page->list.offset, PAGE_ROWS, friends ? "&friends=true" : "");
    return FETCH(&self->cache, api_board, shown_path(self, puzzle, rest), status);
}

static void draw_winners(community *self, const api_board *board, ui_rect *area) {
    int metric = self->boards.metric;
    podium_place places[PODIUM_PLACES];
    int count = metric < METRIC_VOTES && !self->boards.list.offset
                    ? MIN(board->entries.count, PODIUM_PLACES)
                    : 0;
    for (int i = 0; i < count; i++) {
        const api_board_row *listed = ROW(board->entries, i);
        fraction score = scores_from_json(listed->scores).of[metric];
        places[i] = (podium_place){listed->rank, listed->player.username,
                                   score_text(self->ui, (score_kind)metric, score)};
    }
    page_draw_podium(self->ui, area, places, count);
}

static bool draw_table(community *self, const api_board *board, ui_rect area) {
    ui_context *ui = self->ui;
    int metric = self->boards.metric;
    // clang-format off
    ui_column columns[] = {
        {"#", self->boards.list.offset ? 6 : 3, 0, UI_RIGHT}, {"Player", 16, 1},
        {"Rate", 6, 0, UI_RIGHT, 1}, {"Cost", 8, 0, UI_RIGHT, 2}, {"Tiles", 6, 0, UI_RIGHT, 3},
        {"Power", 6, 0, UI_RIGHT, 4}, {"Balanced", 9, 0, UI_RIGHT, 5}, {"Votes", 6, 0, UI_RIGHT, 6}};
    // clang-format on
    if (metric != METRIC_FRONT) {
        columns[COLUMN_FIRST_METRIC + metric].expendable = 0;
    }
    draw_winners(self, board, &area);
    self->boards.list.table.keeps_order = true;
    ui_table table = BEGIN_TABLE(ui, area, &self->boards.list.table, columns, board->entries.count);
    for (int row = table.first; row < table.end; row++) {
        const api_board_row *listed = ROW(board->entries, row);
        ui_cell(&table, row, COLUMN_RANK, listed->rank <= 3 ? UI_STRONG | UI_ACCENT : UI_MUTED,
                "%s", metric == METRIC_FRONT ? "★" : count_text(ui, listed->rank));
        player_draw(self, ui_cell_box(&table, row, COLUMN_PLAYER), &listed->player);
        score_card scores = scores_from_json(listed->scores);
        for (int i = 0; i <= METRIC_VOTES; i++) {
            ui_style style = i == metric ? UI_STRONG : metric == METRIC_FRONT ? UI_BODY : UI_MUTED;
            ui_cell(&table, row, COLUMN_FIRST_METRIC + i, style, "%s",
                    i == METRIC_VOTES ? count_text(ui, listed->votes)
                                      : score_text(ui, (score_kind)i, scores.of[i]));
        }
    }
    return table.activated;
}

static score_histogram read_bins(const api_histogram *spread) {
    score_histogram bins = {score_from_text(spread->low), score_from_text(spread->width),
                            MIN(spread->counts.count, SCORE_MAX_BINS)};
    for (int i = 0; i < bins.bin_count; i++) {
        bins.counts[i] = (int)MIN(spread->counts.rows[i], MOST_IN_A_BIN);
    }
    return bins;
}

static void draw_histogram(community *self, const puzzle_def *puzzle, ui_rect box) {
    ui_context *ui = self->ui;
    score_kind kind = (score_kind)self->boards.metric;
    fetch_status asked;
    const api_histograms *all =
        FETCH(&self->cache, api_histograms, shown_path(self, puzzle, "histograms"), &asked);
    ui_rect area = ui_panel(ui, box, ui_format(ui, "Players by %s", score_name(kind)));
    if (fetch_draw_absence(ui, area, asked)) {
        return;
    }
    const api_histogram *spread = ENTRY(all->histograms, score_name(kind));
    const api_own_score *you = &spread->you;
    ui_rect foot = ui_cut_bottom(&area, ui_size(ui, 1, 28));
    if (you->rank) {
        ui_text(ui, foot, UI_STRONG | UI_ACCENT, "#%s: you match or beat %d%%",
                count_text(ui, you->rank), (int)MIN(you->percentile, 100));
    } else {
        ui_text(ui, foot, UI_MUTED, "You are not on this board yet");
    }
    histogram_draw(ui, area, kind, read_bins(spread),
                   you->rank ? (int)MIN(you->bin, SCORE_MAX_BINS) : -1, "you");
}

static void draw_front(community *self, const api_board *board, ui_rect box) {
    boards_page *page = &self->boards;
    int count = board->entries.count;
    front_point *points = NEW_ARRAY(front_point, count);
    for (int i = 0; i < count; i++) {
        const api_board_row *listed = ROW(board->entries, i);
        points[i] =
            (front_point){scores_from_json(listed->scores), true, is_own(self, &listed->player)};
    }
    if (ui_key(self->ui, 'x', "axes")) {
        page->front_axis = (page->front_axis + 1) % SCORE_BALANCED;
    }
    front_draw(self->ui, box, page->front_axis, points, count, page->list.table.selected);
    free(points);
}

static void draw_entry(community *self, const puzzle_def *puzzle, const api_board_row *listed,
                       ui_rect box, ui_rect row, bool activated) {
    ui_context *ui = self->ui;
    design_place place = entry_place(listed->entry, puzzle);
    score_card scores = scores_from_json(listed->scores);
    reason makes = rules_describe_output((design_rules){self->book->data, puzzle},
                                         scores.of[SCORE_THROUGHPUT]);
    ui_rect area = ui_tight_panel(ui, box, ui_format(ui, "%s / min", makes.text));
    if (ui_size(ui, 1, 0)) { // where the table has no room for every score
        ui_text(ui, ui_cut_bottom(&area, 1), UI_MUTED | UI_CENTER, "%s/min %s %s tiles %s pw",
                score_text(ui, SCORE_THROUGHPUT, scores.of[SCORE_THROUGHPUT]),
                score_text(ui, SCORE_COST, scores.of[SCORE_COST]),
                score_text(ui, SCORE_FOOTPRINT, scores.of[SCORE_FOOTPRINT]),
                score_text(ui, SCORE_POWER, scores.of[SCORE_POWER]));
    }
    design_draw_picture(self, &place, area);
    design_offer_watching(self, &place, activated, &row);
    design_draw_actions(self, &place, &(api_design){.player = listed->player}, &row);
    if (!is_own(self, &listed->player) && button_in_row(ui, &row, BUTTON("Add friend", 'a'))) {
        friend_add(self, listed->player.username);
    }
}

static void draw_metrics(community *self, ui_rect row) {
    const char *titles[METRIC_COUNT] = {[METRIC_VOTES] = "Votes", [METRIC_FRONT] = "Front"};
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        titles[kind] = score_title(kind);
    }
    row = ui_inset(row, ui_size(self->ui, -1, 0), 0);
    if (ui_choice(self->ui, row, titles, METRIC_COUNT, &self->boards.metric, 's', "score")) {
        self->boards.list = (paged_list){0};
    }
}

static void draw_friends_switch(community *self, ui_rect *row) {
    boards_page *page = &self->boards;
    bool on = page->friends_only && account_signed_in(self->account);
    ui_button_spec button = {on ? "✓ Friends only" : "Friends only", 'f', "friends",
                             .selected = on};
    if (page->metric != METRIC_FRONT && button_on_right(self->ui, row, button)) {
        page->friends_only = !on;
        page->list = (paged_list){0};
        if (!account_signed_in(self->account)) {
            community_ask_sign_in(self, "Friends need an account on the server.");
        }
    }
}

// Steps back through the closed boards, and round to today's. Gives a closed one's title.
static const char *offer_closed_boards(community *self, const puzzle_def *puzzle, ui_rect *row) {
    ui_context *ui = self->ui;
    boards_page *page = &self->boards;
    const api_board_versions *all =
        FETCH(&self->cache, api_board_versions, challenge_path(ui, puzzle, "versions"), NULL);
    int64_t older = 0;
    EACH_ROW(version, all->earlier) {
        older = !page->version || *version < page->version ? MAX(older, *version) : older;
    }
    if ((older || page->version) &&
        button_on_right(ui, row, BUTTON(older ? "Older" : "Today's", 'e', "version"))) {
        page->version = older;
        page->list = (paged_list){0};
    }
    return page->version ? ui_format(ui, "Version %" PRId64 ", closed", page->version) : NULL;
}

// Gives what is left of the top row.
static ui_rect draw_boards(community *self, const puzzle_def *puzzle, ui_rect body) {
    ui_context *ui = self->ui;
    boards_page *page = &self->boards;
    ui_rect top = row_above(ui, &body);
    draw_friends_switch(self, &top);
    draw_metrics(self, row_above(ui, &body));
    ui_rect actions = row_below(ui, &body);
    const char *closed = offer_closed_boards(self, puzzle, &actions);
    ui_rect side = ui_right_pane(ui, &body, MAX(ui_size(ui, 35, 400), body.width * 3 / 10), 480);

    fetch_status asked;
    const api_board *board = fetch_board(self, puzzle, &asked);
    bool front = page->metric == METRIC_FRONT;
    ui_rect area =
        front ? ui_panel(ui, body, closed ?: "Designs that none beats outright")
              : list_panel(self, body, &page->list, asked, board->total, closed ?: "Players");
    if (page->metric < SCORE_COUNT) {
        draw_histogram(self, puzzle,
                       ui_take_top(ui, &side, side.height * 3 / 5 + ui_size(ui, 1, 0)));
    }
    if (fetch_draw_absence(ui, area, asked)) {
        return top;
    }
    if (board->entries.count == 0) {
        ui_empty_note(ui, area, "Nobody is on this board yet. Solve the challenge, and submit it.");
        return top;
    }
    if (page->metric == SCORE_BALANCED) {
        const char *formula =
            "Balanced = 0.4 × rate/target + 0.2 × limit/used for each of cost, tiles, power";
        ui_rect foot = ui_cut_bottom(&area, ui_paragraph_height(ui, area.width, UI_SMALL, formula));
        ui_paragraph(ui, &foot, UI_SMALL | UI_MUTED, formula);
    }
    OFFER_FINDING_ME(self, &page->list, board, board->total);
    bool activated = draw_table(self, board, area);
    if (front) {
        draw_front(self, board, ui_take_top(ui, &side, side.height * 3 / 5));
    }
    draw_entry(self, puzzle, ROW(board->entries, page->list.table.selected), side, actions,
               activated);
    return top;
}

static void turn_to(boards_page *page, const puzzle_def *challenge) {
    if (challenge != page->challenge) {
        page->challenge = challenge;
        page->version = 0;
        page->list = (paged_list){0};
    }
}

static void draw_picker(community *self) {
    ui_context *ui = self->ui;
    const puzzle_def *challenges = self->book->challenges;
    const api_challenges *all = FETCH(&self->cache, api_challenges, "/api/v1/challenges", NULL);
    picker_row *options = NEW_ARRAY(picker_row, LENGTH(challenges));
    for (int i = 0; i < LENGTH(challenges); i++) {
        int64_t players =
            ROW(all->challenges, ROW_INDEX(all->challenges, id, challenges[i].id))->players;
        options[i] = (picker_row){
            challenges[i].title, players ? ui_format(ui, "%s on it", count_text(ui, players)) : ""};
    }
    int chosen = form_pick(ui, "Challenges", &self->boards.picker, options, LENGTH(challenges));
    self->boards.picking = chosen == DIALOG_OPEN;
    turn_to(&self->boards, chosen >= 0 ? &challenges[chosen] : self->boards.challenge);
    free(options);
}

void boards_page_draw(community *self, ui_rect body) {
    ui_context *ui = self->ui;
    boards_page *page = &self->boards;
    int count = LENGTH(self->book->challenges);
    if (count == 0) {
        ui_empty_note(ui, body, "The workshop pack has no challenges.");
        return;
    }
    const puzzle_def *shipped = self->book->challenges;
    turn_to(page, page->challenge ? page->challenge : shipped);
    const puzzle_def *listed = FIND(puzzle, shipped, puzzle == page->challenge);
    int place = listed ? (int)(listed - shipped) : 0;
    ui_rect top = draw_boards(self, page->challenge, body);
    int step = stepper(ui, &top, page->challenge->title, "challenge");
    if (step) {
        turn_to(page, &shipped[listed ? (place + count + step) % count : 0]);
    }
    if (button_in_row(ui, &top, BUTTON("Challenges", 'c', "list"))) {
        page->picking = true;
        page->picker.selected = place;
    }
    if (page->picking) {
        draw_picker(self);
    }
}

ui_rect community_draw_board(community *self, const puzzle_def *challenge, ui_rect body) {
    ui_context *ui = self->ui;
    ui_rect top = {body.x, body.y, body.width, ui_sizes(ui)->control};
    if (community_is_ready(self, body)) {
        turn_to(&self->boards, puzzle_book_add(self->book, challenge));
        top = draw_boards(self, self->boards.challenge, body);
        ui_cut_left(&top, ui_size(ui, 1, 0));
        ui_span(ui, &top, UI_HEADING | UI_ACCENT, "%s", challenge->title);
        ui_cut_left(&top, ui_sizes(ui)->space);
    }
    if (!account_signed_in(self->account) &&
        button_in_row(ui, &top, BUTTON("Sign in", 'i', "sign in"))) {
        community_ask_sign_in(self, NULL);
    }
    return top;
}

enum { FIRST_TIMED_TIER = 2, RUNS_BOARD = -1 };

static const char *tier_name(const api_wealth *board, int64_t tier) {
    return *ROW(board->heading.tiers, (int)MIN(tier - 1, FETCH_MAX_ROWS));
}

static void draw_rank_and_player(community *self, ui_table *table, int row, int64_t rank,
                                 const api_player *player) {
    ui_cell(table, row, 0, rank <= 3 ? UI_STRONG | UI_ACCENT : UI_MUTED, "%s",
            count_text(self->ui, rank));
    player_draw(self, ui_cell_box(table, row, 1), player);
}

static void draw_careers(community *self, const api_wealth *board, ui_rect area) {
    ui_context *ui = self->ui;
    bool timed = self->wealth.tier;
    ui_column columns[] = {{"#", 6, 0, UI_RIGHT},
                           {"Player", 16, 1},
                           {"Now at", 24, 1, 0, 1},
                           {"Wealth", 8, 0, UI_RIGHT},
                           {timed ? "Took" : "Career", 13, 0, UI_RIGHT}};
    podium_place places[PODIUM_PLACES];
    int count = self->wealth.list.offset ? 0 : MIN(board->entries.count, PODIUM_PLACES);
    for (int i = 0; i < count; i++) {
        const api_wealth_row *listed = ROW(board->entries, i);
        places[i] = (podium_place){listed->rank, listed->player.username,
                                   timed ? duration_text(ui, listed->seconds)
                                         : money_text(ui, listed->wealth)};
    }
    page_draw_podium(ui, &area, places, count);
    self->wealth.list.table.keeps_order = true;
    ui_table table = BEGIN_TABLE(ui, area, &self->wealth.list.table, columns, board->entries.count);
    for (int row = table.first; row < table.end; row++) {
        const api_wealth_row *listed = ROW(board->entries, row);
        draw_rank_and_player(self, &table, row, listed->rank, &listed->player);
        ui_cell(&table, row, 2, UI_MUTED, "%" PRId64 ". %s", listed->tier,
                tier_name(board, listed->tier));
        ui_cell(&table, row, 3, timed ? UI_MUTED : UI_STRONG, "%s", money_text(ui, listed->wealth));
        ui_cell(&table, row, 4, timed ? UI_STRONG : UI_MUTED, "%s",
                duration_text(ui, listed->seconds));
    }
}

static void draw_runs(community *self, const api_wealth *board, ui_rect area) {
    static const ui_column columns[] = {{"#", 6, 0, UI_RIGHT},
                                        {"Player", 16, 1},
                                        {"Handicap", 18, 1},
                                        {"Run", 4, 0, UI_RIGHT},
                                        {"Took", 13, 0, UI_RIGHT}};
    ui_context *ui = self->ui;
    self->wealth.list.table.keeps_order = true;
    ui_table table = BEGIN_TABLE(ui, area, &self->wealth.list.table, columns, board->entries.count);
    for (int row = table.first; row < table.end; row++) {
        const api_wealth_row *listed = ROW(board->entries, row);
        draw_rank_and_player(self, &table, row, listed->rank, &listed->player);
        ui_cell(&table, row, 2, UI_MUTED, "%s", listed->handicap);
        ui_cell(&table, row, 3, UI_MUTED, "%s", count_text(ui, listed->run));
        ui_cell(&table, row, 4, UI_STRONG, "%s", duration_text(ui, listed->seconds));
    }
}

// Each version of the rules has boards of its own. The empty name is today's.
static void offer_versions(community *self, const api_wealth_heading *today, ui_rect *row) {
    wealth_page *page = &self->wealth;
    const char *label = *page->board ? page->board : "Today's rules";
    if (today->boards.count == 0 ||
        (today->boards.count == 1 && text_equal(today->boards.rows[0], today->board)) ||
        !button_in_row(self->ui, row, BUTTON(label, 'b', "version"))) {
        return;
    }
    const char *next = "";
    bool passed = !*page->board;
    for (int i = 0; i < today->boards.count && !*next; i++) {
        const char *name = today->boards.rows[i];
        next = passed && !text_equal(name, today->board) ? name : "";
        passed |= text_equal(name, page->board);
    }
    text_copy(page->board, sizeof page->board, next);
    page->list = (paged_list){0};
}

static const char *board_path(ui_context *ui, const wealth_page *page) {
    const char *path =
        ui_format(ui, "/api/v1/%s?offset=%" PRId64 "&limit=%d",
                  page->tier == RUNS_BOARD ? "runs" : "wealth", page->list.offset, PAGE_ROWS);
    path = page->tier > 0 ? ui_format(ui, "%s&tier=%d", path, page->tier) : path;
    return *page->board ? ui_format(ui, "%s&board=%s", path, net_escape(page->board).text) : path;
}

void wealth_page_draw(community *self, ui_rect body) {
    ui_context *ui = self->ui;
    wealth_page *page = &self->wealth;
    fetch_status asked;
    const api_wealth *today =
        FETCH(&self->cache, api_wealth, board_path(ui, &(wealth_page){0}), NULL);
    const api_wealth *board = FETCH(&self->cache, api_wealth, board_path(ui, page), &asked);
    ui_rect top = row_above(ui, &body);
    ui_rect area =
        list_panel(self, body, &page->list, asked, board->heading.total, "Ranked careers");
    if (board->you.rank) {
        ui_text(ui, ui_cut_bottom(&area, ui_size(ui, 1, 28)), UI_STRONG | UI_ACCENT,
                "You are #%s of %s", count_text(ui, board->you.rank),
                count_text(ui, board->heading.total));
    }
    if (board->entries.count) {
        OFFER_FINDING_ME(self, &page->list, board, board->heading.total);
        (page->tier == RUNS_BOARD ? draw_runs : draw_careers)(self, board, area);
    } else if (!fetch_draw_absence(ui, area, asked)) {
        ui_empty_note(ui, area,
                      page->tier ? "No ranked career has got this far yet."
                                 : "No ranked career has been sent yet. Start one from the title "
                                   "screen.");
    }
    const char *title = page->tier == RUNS_BOARD ? "Quickest Milk Run"
                        : page->tier             ? ui_format(ui, "Quickest to tier %d", page->tier)
                                                 : "Richest";
    int step = stepper(ui, &top, title, "board"), count = MAX(today->heading.tiers.count, 1);
    offer_versions(self, &today->heading, &top);
    ui_span(ui, &top, UI_MUTED, "%s", page->tier > 0 ? tier_name(today, page->tier) : "");
    if (step) {
        // Wealth stands in the first tier's place, and runs follow the last.
        int place = page->tier == RUNS_BOARD ? count + 1 : MAX(page->tier, 1);
        place = (place + step + count) % (count + 1) + 1;
        page->tier = place > count ? RUNS_BOARD : place >= FIRST_TIMED_TIER ? place : 0;
        page->list = (paged_list){0};
    }
}
