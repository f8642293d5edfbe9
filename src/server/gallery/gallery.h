// The gallery of shared designs. What an operator removed, and all that belongs to a banned
// account, is left out. Texts and lists live in the pool that is given.
#pragma once

#include "challenge/custom/custom.h"
#include "server/area.h"
#include "server/gallery/wording.h"

#define GALLERY_CHALLENGE_TAG "challenge"
#define GALLERY_NO_CHALLENGE \
    "A player's challenge has boards only while it is in this server's gallery."

enum { GALLERY_BALANCED_SCALE = 1000000000 }; // as it is stored

typedef struct {
    api_design shown; // as the API gives it, but for `mine` and the figures in `scores`
    int64_t row, account;
    score_card scores; // the balanced one is 0 unless it solves its puzzle
} gallery_design;

typedef enum {
    GALLERY_BY_VOTES,
    GALLERY_BY_DATE,
    GALLERY_BY_THROUGHPUT,
    GALLERY_BY_COST,
    GALLERY_BY_FOOTPRINT,
    GALLERY_ORDER_COUNT
} gallery_order;
const char *gallery_order_name(gallery_order order);

typedef struct {
    const char *patterns[GALLERY_MAX_WORDS];
    const char *tag;         // "" for any
    int64_t account, viewer; // ids, or 0
    gallery_order order;
    int64_t offset, limit;
} gallery_query;

// Starts a query from what was typed, any of which may be NULL.
bool gallery_query_of(arena *pool, const char *search, const char *tag, const char *order,
                      gallery_query *out, reason *why);

typedef struct {
    int64_t total;
    gallery_design *designs;
    int count;
} gallery_page;

// False if the database failed.
bool gallery_list(database *db, const gallery_query *query, arena *pool, gallery_page *out);
// 1 if it was found, 0 if not, -1 if the database failed.
int gallery_read(database *db, const char *id, int64_t viewer, arena *pool, gallery_design *out);
// The same for the player's challenge that has this id.
int gallery_read_challenge(database *db, const char *challenge, arena *pool, gallery_design *out);

// Rows of a tag and its count, the most used first.
db_rows gallery_top_tags(database *db, int limit);

// To follow "Makes".
const char *gallery_makes(const gallery_design *design);
// The puzzle whose rules measured it, for as long as the request lasts; or NULL.
const puzzle_def *gallery_puzzle(request *asked, const gallery_design *design);

// Renews what a search looks through, for one design or for all of an account's. The other is 0.
void gallery_index(database *tx, int64_t row, int64_t account_id);

// As pictures_send.
bool gallery_send_picture(request *asked, const gallery_design *design, const char *file);

// publish.c
#define GALLERY_UPGRADE_JOB "gallery-upgrade"

// Call it on LANE_SLOW. Gives the status to answer with and sets `id`, or refuses the request
// itself and gives 0.
int gallery_publish(request *asked, const char **id);
// The job for a design that was stored without its rules: it is measured again, under a
// challenge's if it solves one.
void gallery_upgrade(job *taken);
// Queues that job for the designs that are the same as an entry that has just been accepted.
void gallery_follow_entry(database *tx, int64_t entry_id);
