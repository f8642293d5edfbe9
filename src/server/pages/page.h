// What every web page has: its head, the bar at the top and how it is sent; and what several share.
#pragma once

#include "server/gallery/gallery.h"
#include "server/pages/html.h"

typedef enum {
    SITE_NONE,
    SITE_CHALLENGES,
    SITE_GALLERY,
    SITE_CAREERS,
    SITE_WORLDS,
    SITE_SECTIONS
} page_section;

typedef struct {
    const char *title;
    page_section section;
    // For link previews. Either may be NULL.
    const char *description;
    const char *image; // a path on this server
} page_head;

typedef struct {
    request *asked;
    arena *pool;
    html out;
    bool scripted; // it loads /copy.js, which no other page may
    bool failed;   // the database did, so what was built is not sent
} web_page;

#define page_add(page, ...) html_add(&(page)->out, __VA_ARGS__)

web_page page_begin(request *asked, page_head head);
void page_send(web_page *page);

// Each answers the request with a whole page.
void page_refuse(request *asked, int status, const char *title, const char *advice);
void page_not_found(request *asked);
void page_unavailable(request *asked);
// For the result of a look-up: true if it is positive, or else one of those two is sent.
static inline bool page_found(request *asked, int found) {
    if (found <= 0) {
        (found ? page_unavailable : page_not_found)(asked);
    }
    return found > 0;
}

// The page that ?page= asks for, from 1. Nonsense gives the first.
int page_number(const request *asked);
// How players reach this server, such as https://jar.example, with no '/' at its end.
const char *page_origin(request *asked);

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
// Leads to the game, if this server has it and the link is not NULL.
void add_play_button(web_page *page, const char *link, const char *label);
void add_balanced_note(web_page *page);
void add_difficulty(web_page *page, const puzzle_def *puzzle);
void add_puzzle_terms(web_page *page, const puzzle_def *puzzle); // the brief, targets and limits
void add_puzzle_map(web_page *page, const puzzle_def *puzzle);

// These read the database, and mark the page as failed if they can't.
void add_challenge_card(web_page *page, const puzzle_def *puzzle);
// Gives how many match. With none on this page of them, it adds nothing.
int64_t add_design_cards(web_page *page, const gallery_query *query);
void add_todays_puzzle(web_page *page);     // under a heading
void add_custom_challenges(web_page *page); // likewise
void add_richest(web_page *page, int count);

// The handlers.
void home_page(request *asked);
void challenges_page(request *asked);
void challenge_page(request *asked);
void challenge_map(request *asked);
void days_page(request *asked);
void entry_page(request *asked);
void entry_file(request *asked);
void gallery_listing_page(request *asked);
void design_page(request *asked);
void design_file(request *asked);
void player_page(request *asked);
void careers_page(request *asked);
void worlds_page(request *asked);
