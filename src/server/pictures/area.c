#include "art/export/export.h"
#include "art/export/scenery.h"
#include "base/hash.h"
#include "factory/blueprint.h"
#include "platform/clock.h"
#include "server/budget.h"
#include "server/http/lane.h"
#include "server/pictures/cache.h"
#include "server/pictures/pictures.h"

#include <pthread.h>

enum {
    MAX_WAITING = 256, // requests, for each renderer
    MAX_WAITING_FROM_ONE = 48,
    DRAWING_MS_A_MINUTE = 20000, // for one address
    MAX_GIF_PARTS = 600,
};

extern const server_area server_area_pictures;

typedef struct {
    const char *file;
    export_format format;
    export_style style;
    bool scenery; // a map if it has a puzzle; there is no design
} picture_kind;

static const picture_kind kinds[] = {{"picture.png", EXPORT_PNG, EXPORT_CAPTIONED},
                                     {"picture.svg", EXPORT_SVG, EXPORT_CAPTIONED},
                                     {"thumbnail.png", EXPORT_PNG, EXPORT_THUMBNAIL},
                                     {"floor.png", EXPORT_PNG, EXPORT_BARE},
                                     {"floor.gif", EXPORT_GIF, EXPORT_BARE}};
static const char *const types[EXPORT_FORMAT_COUNT] = {"image/png", "image/svg+xml", "image/gif"};

typedef struct {
    lane *queue;      // with one thread
    art_context *art; // opened when first needed, since loading fonts is slow
} renderer;

typedef struct {
    content *data;
    limiter *drawing_time;
    renderer renderers[2]; // stills never wait behind a GIF
    atomic_llong drawn;
    pthread_mutex_t lock; // for the cache
    picture_cache cache;
} pictures_state;

// It lives in the request's pool.
typedef struct {
    request *asked;
    pictures_state *state;
    const picture_kind *kind;
    const char *name;
    picture_subject subject;
} picture_job;

static renderer *renderer_of(const picture_job *order) {
    return &order->state->renderers[order->kind->format == EXPORT_GIF];
}

static void send_picture(request *asked, const char *type, const void *bytes, size_t size) {
    reply_header(asked, "Cache-Control", "public, max-age=300");
    reply_header(asked, "Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    reply_bytes(asked, 200, type, bytes, size);
}

static bool send_cached(const picture_job *order) {
    pictures_state *state = order->state;
    pthread_mutex_lock(&state->lock);
    const cached_picture *found = picture_cache_find(&state->cache, order->name);
    if (found) {
        send_picture(order->asked, found->type, found->bytes, found->size);
    }
    pthread_mutex_unlock(&state->lock);
    return found != NULL;
}

static bool draw(const picture_job *order, export_file *out, const char **type, reason *why) {
    const puzzle_def *puzzle = order->subject.puzzle;
    const content *data = puzzle ? order->asked->host->book->data : order->state->data;
    renderer *self = renderer_of(order);
    self->art = self->art ? self->art : art_open();
    if (order->kind->scenery) {
        *type = types[EXPORT_PNG];
        return puzzle ? scenery_draw_map(self->art, data, puzzle, out, why)
                      : scenery_draw(self->art, order->subject.key, out, why);
    }
    blueprint plan;
    if (!blueprint_from_text(data, order->subject.code, BLUEPRINT_MAX_BYTES, &plan, why)) {
        return false;
    }
    export_order wanted = {order->kind->format,   order->kind->style, data, &plan.design, puzzle,
                           order->subject.author, PICTURES_EFFORT};
    if (wanted.format == EXPORT_GIF &&
        (LENGTH(plan.design.parts) > MAX_GIF_PARTS || !export_check(&wanted, NULL))) {
        wanted.format = EXPORT_PNG;
    }
    *type = types[wanted.format];
    bool drawn = export_design(self->art, &wanted, out, why);
    design_free(&plan.design);
    return drawn;
}

static void draw_and_send(const picture_job *order, uint64_t client) {
    pictures_state *state = order->state;
    budget work;
    export_file file;
    const char *type;
    reason why;
    budget_begin(&work, order->asked->host, 0, DRAWING_MS_A_MINUTE);
    bool drawn = draw(order, &file, &type, &why);
    int64_t used_ms = budget_end(&work);
    if (!order->asked->exempt) {
        limiter_charge(state->drawing_time, client, used_ms, clock_steady_ms());
    }
    if (!drawn) {
        reply_error(order->asked, 422, "%s", why.text);
        return;
    }
    pthread_mutex_lock(&state->lock);
    picture_cache_add(&state->cache, order->name, type, file.bytes.text, file.bytes.length);
    pthread_mutex_unlock(&state->lock);
    state->drawn++;
    send_picture(order->asked, type, file.bytes.text, file.bytes.length);
    export_file_free(&file);
}

static void run_job(void *task) {
    const picture_job *order = task;
    request *asked = order->asked;
    if (send_cached(order)) {
        return; // it was drawn for someone earlier in the queue
    }
    uint64_t client = hash_text(0, asked->address);
    int64_t wait_ms =
        asked->exempt ? 0 : limiter_take(order->state->drawing_time, client, 1, clock_steady_ms());
    if (asked->host->stopping) {
        reply_error(asked, 503, "The server is stopping.");
    } else if (wait_ms) {
        reply_too_many(asked, wait_ms, "You have had many new pictures drawn. Wait a little.");
    } else {
        draw_and_send(order, client);
    }
}

static void send_or_queue(request *asked, const picture_kind *kind, picture_subject subject) {
    picture_job *order = ARENA_ARRAY(&asked->pool, picture_job, 1);
    *order = (picture_job){asked, server_state(asked->host, &server_area_pictures), kind,
                           .subject = subject};
    // The code holds the design's name, which may change, as may the author's.
    uint64_t caption = hash_text(hash_text(0, subject.code), subject.author);
    order->name = arena_format(&asked->pool, "%s/%s/%s", subject.key, kind->file,
                               kind->style == EXPORT_CAPTIONED ? hash_format(caption).text : "");
    if (send_cached(order)) {
        return;
    }
    order->subject.key = arena_format(&asked->pool, "%s", subject.key);
    order->subject.code = arena_format(&asked->pool, "%s", subject.code);
    order->subject.author = arena_format(&asked->pool, "%s", subject.author);
    request_defer(asked);
    if (lane_add(renderer_of(order)->queue, order, hash_text(0, asked->address)) != LANE_TAKEN) {
        reply_error(asked, 503, "Too many pictures are being drawn. Try again in a moment.");
    }
}

bool pictures_send(request *asked, const char *file, picture_subject subject) {
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (text_equal(kinds[i].file, file)) {
            send_or_queue(asked, &kinds[i], subject);
            return true;
        }
    }
    return false;
}

void pictures_send_map(request *asked, const puzzle_def *puzzle) {
    static const picture_kind map = {"map", EXPORT_PNG, EXPORT_BARE, true};
    send_or_queue(asked, &map, (picture_subject){puzzle->id, "", "", puzzle});
}

bool pictures_send_scenery(request *asked, const char *file) {
    static const picture_kind scenery = {"scenery", EXPORT_PNG, EXPORT_BARE, true};
    if (scenery_exists(file)) {
        send_or_queue(asked, &scenery, (picture_subject){file, "", ""});
    }
    return scenery_exists(file);
}

const content *pictures_content(const server *host) {
    const pictures_state *self = server_state(host, &server_area_pictures);
    return self->data;
}

static bool start(server *host, void **state, reason *why) {
    content *data = puzzle_book_tool_content(NULL, 0, why);
    if (!data) {
        return false;
    }
    pictures_state *self = *state = NEW(pictures_state);
    self->data = data;
    self->drawing_time = limiter_new(DRAWING_MS_A_MINUTE, 60000);
    self->cache.max_size = (size_t)flag_number(host->flags, "picture-cache") << 20;
    pthread_mutex_init(&self->lock, NULL);
    for (int i = 0; i < COUNT_OF(self->renderers); i++) {
        self->renderers[i].queue = lane_start((lane_plan){.run = run_job,
                                                          .threads = 1,
                                                          .max_waiting = MAX_WAITING,
                                                          .client_waiting = MAX_WAITING_FROM_ONE,
                                                          .low_priority = true});
    }
    return true;
}

static void drain(server *host, void *state) {
    (void)host;
    pictures_state *self = state;
    for (int i = 0; i < COUNT_OF(self->renderers) && self->renderers[i].queue; i++) {
        lane_stop(self->renderers[i].queue);
        self->renderers[i].queue = NULL;
    }
}

static void stop(server *host, void *state) {
    pictures_state *self = state;
    drain(host, state);
    for (int i = 0; i < COUNT_OF(self->renderers); i++) {
        if (self->renderers[i].art) {
            art_close(self->renderers[i].art);
        }
    }
    picture_cache_free(&self->cache);
    pthread_mutex_destroy(&self->lock);
    limiter_free(self->drawing_time);
    content_free(self->data);
    free(self);
}

static void write_metrics(server *host, void *state, FILE *out) {
    (void)host;
    pictures_state *self = state;
    pthread_mutex_lock(&self->lock);
    metric_counter(out, "pictures_drawn_total", "Pictures of designs drawn.", self->drawn);
    metric_gauge(out, "picture_cache_bytes", "Bytes of pictures kept.", (int64_t)self->cache.size);
    pthread_mutex_unlock(&self->lock);
}

const server_area server_area_pictures = {
    "pictures",
    .flags =
        (const server_flag[]){
            {"picture-cache", "MB", "Memory for pictures of designs", 64, 1, 65536}, {0}},
    .start = start,
    .drain = drain,
    .stop = stop,
    .metrics = write_metrics};
