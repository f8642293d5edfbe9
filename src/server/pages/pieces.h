// Pieces that several pages use.
#pragma once

#include "server/gallery/gallery.h"
#include "server/pages/page.h"

const char *counted(web_page *page, int64_t count, const char *noun); // 1 player  1,024 players

void add_empty_state(web_page *page, const char *title, const char *advice);
void add_tab(web_page *page, const char *url, const char *label, bool current);
// Links to the pages before and after this one, if there are any.
void add_pager(web_page *page, const char *url, int64_t total, int page_size);
// The display name, with the username beside it where they differ, since only that is unique.
void add_player(web_page *page, const char *username, const char *display_name);
// The same, for inside another link.
void add_player_name(web_page *page, const char *username, const char *display_name);
void add_rank_cell(web_page *page, int64_t rank);
void add_balanced_note(web_page *page);
void add_difficulty(web_page *page, const puzzle_def *puzzle);

// These read the database, and mark the page as failed if they can't.
void add_challenge_card(web_page *page, const puzzle_def *puzzle);
// Gives how many match. With none on this page of them, it adds nothing.
int64_t add_design_cards(web_page *page, const gallery_query *query);
void add_richest(web_page *page, int count);
