// What the community's pages and dialogs share among themselves.
#pragma once

#include "challenge/book.h"
#include "challenge/rules.h"
#include "net/outbox.h"
#include "ui/blueprints/library.h"
#include "ui/community/community.h"
#include "ui/community/dialogs.h"
#include "ui/community/fetch.h"
#include "ui/community/preview.h"
#include "ui/core/menu.h"
#include "ui/core/score_charts.h"

enum { PAGE_ROWS = 100, BUSY_POLL_MS = 25 };

typedef enum {
    COMMUNITY_BOARDS,
    COMMUNITY_GALLERY,
    COMMUNITY_WEALTH,
    COMMUNITY_FRIENDS,
    COMMUNITY_OUTBOX,
    COMMUNITY_ACCOUNT,
    COMMUNITY_PAGE_COUNT
} community_page;

// A long list, of which the server gives PAGE_ROWS at a time.
typedef struct {
    ui_table_state table;
    int64_t offset;
    bool seeking_me;
} paged_list;

typedef struct {
    paged_list list;
    const puzzle_def *challenge; // in the book; NULL until one is shown
    int metric;      // a score_kind, or one of the two that follow them in boards_page.c
    int64_t version; // of the workshop, for boards that have closed; or 0
    score_kind front_axis;
    bool friends_only, picking;
    ui_table_state picker;
} boards_page;

typedef struct {
    paged_list list;
    ui_field search;
    char tag[160];
    int sort;
    bool own_only;
    enum { ASKING_NOTHING, ASKING_TAG, ASKING_BLUEPRINT, ASKING_REMOVAL } asking;
    ui_table_state picker;
    char removing_path[256], removing_name[160];
} gallery_page;

typedef struct {
    paged_list list;
    int tier; // 0 for wealth, -1 for runs; the first tier, which all start with, has no board
    char board[160];
} wealth_page;

// A dialog with a field or two, on the Friends or the Account page.
typedef struct {
    enum { PROMPT_NONE, PROMPT_FRIEND, PROMPT_DISPLAY_NAME, PROMPT_PASSWORD } kind;
    ui_field fields[3];
    reason refusal;
} prompt_dialog;

typedef struct {
    char *code; // NULL while it is closed
    ui_field name, description, tags;
    char whole_description[1024];
    bool is_challenge; // which goes by its own title and brief
    reason refusal;
} publish_dialog;

// A design on the server: an entry of a challenge, or else one in the gallery.
typedef struct {
    char path[256]; // empty for none
    char link[256]; // its web page
    const puzzle_def *puzzle;
} design_place;

typedef struct {
    design_place place;
    playback play;
} watch_screen;

// Something to be done in the player's name.
typedef struct {
    const char *method; // NULL for a letter, which goes by the outbox
    char path[1024];
    json_t *body;
    char words[256]; // a letter's title, or what to say once it is done
    uint64_t subject;
} account_request;

struct community {
    ui_context *ui;
    net_account *account;
    const char *site; // NULL outside a browser
    outbox *outbox;
    fetch_cache cache;
    arena frame_memory;
    bool showing, was_expired;
    community_page page;
    menu_dialog help;
    sign_in_dialog sign_in;

    account_request *held; // until the player has signed in; an stb_ds array
    net_address held_server;
    char held_owner[NAME_SIZE];
    account_request running;
    net_call *call;

    // Loaded when first needed.
    const char *const *packs;
    int pack_count;
    puzzle_book *book;
    content *tools;
    blueprint_library library;
    reason content_error;

    design_preview *preview;
    char keeping[256]; // the path of a design that goes to the library once it has come
    char playing[256]; // likewise, of a challenge to be played
    const char *to_play;
    watch_screen watch;
    publish_dialog publish;
    prompt_dialog prompt;
    boards_page boards;
    gallery_page gallery;
    wealth_page wealth;
    ui_table_state friends, letters;
    bool discarding;
};

// community.c
void community_ask_sign_in(community *self, const char *purpose);
// False, after saying why in the area, if there is no server yet or the content can't be loaded.
bool community_is_ready(community *self, ui_rect area);
// False until the library has been read, which takes a share of each frame that asks.
bool community_read_library(community *self);
bool is_own(const community *self, const api_player *player);
void player_draw(const community *self, ui_rect box, const api_player *player);
// The panel for a list, titled with the rows in view, and with the keys that turn its pages.
ui_rect list_panel(community *self, ui_rect box, paged_list *list, fetch_status asked,
                   int64_t total, const char *title);

// sending.c. The first takes the body, which may be NULL.
void community_send(community *self, const char *method, const char *path, json_t *body,
                    const char *done);
void community_post(community *self, uint64_t subject, const char *title, const char *path,
                    json_t *body);
void sending_step(community *self);
// Runs or drops what was held for a sign-in.
void sending_release(community *self, bool signed_in);
void sending_free(community *self);
void outbox_page_draw(community *self, ui_rect body);

// designs.c
design_place entry_place(int64_t id, const puzzle_def *puzzle);
design_place gallery_place(const char *id);
const api_design *design_fetch(community *self, const design_place *place, fetch_status *status);
void design_draw_picture(community *self, const design_place *place, ui_rect box);
// Vote, Keep, Code and Link, off the left of a row. `listed` serves until the design has come.
void design_draw_actions(community *self, const design_place *place, const api_design *listed,
                         ui_rect *row);
void design_copy_link(community *self, design_place place);
void design_offer_watching(community *self, const design_place *place, bool activated,
                           ui_rect *row);
void challenge_offer_playing(community *self, const design_place *place, bool activated,
                             ui_rect *row);
void watch_draw(community *self);

// boards_page.c
void boards_page_draw(community *self, ui_rect body);
void wealth_page_draw(community *self, ui_rect body);

// gallery_page.c
void gallery_page_draw(community *self, ui_rect body);
void publish_dialog_draw(community *self);

// account_pages.c
void friends_page_draw(community *self, ui_rect body);
void account_page_draw(community *self, ui_rect body);
void friend_add(community *self, const char *username);
