// The site that scripts/build-web makes is read once, at the start. So no request names a path on
// the disk, and all downloads share one copy.
#include "server/area.h"
#include "base/array.h"
#include "platform/paths.h"
#include "server/pages/page.h"
#include "server/play/play.h"

#define ZLIB_CONST
#include <zlib.h>

enum { MAX_FILE_BYTES = 64 << 20, GZIP_WINDOW_BITS = 15 + 16, GZIP_MEMORY_LEVEL = 8 };

#define FRONT_FILE "index.html"
// The page names its server in this, by an address relative to its own.
#define SERVER_TAG "<meta name=\"starjar-server\" content=\""

typedef struct {
    const char *extension, *type;
    bool compresses;
} file_kind;

// The page unpacks the .gz itself, as it must on a static host.
static const file_kind kinds[] = {{".html", "text/html; charset=utf-8", true},
                                  {".js", "text/javascript; charset=utf-8", true},
                                  {".txt", "text/plain; charset=utf-8", true},
                                  {".svg", "image/svg+xml", true},
                                  {".woff2", "font/woff2"},
                                  {".gz", "application/gzip"}};

typedef struct {
    const void *bytes;
    size_t size;
} file_bytes;

typedef struct {
    const char *name; // from the site's folder on
    const file_kind *kind;
    file_bytes plain, packed;
} site_file;

typedef struct {
    site_file *files; // an stb_ds array, empty if there is no site
    arena pool;
} game_site;

extern const server_area server_area_play;

bool play_is_offered(const server *host) {
    return ((const game_site *)server_state(host, &server_area_play))->files != NULL;
}

static file_bytes gzip(arena *pool, file_bytes plain) {
    z_stream stream = {.next_in = plain.bytes, .avail_in = (uInt)plain.size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                     GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        abort(); // out of memory
    }
    stream.avail_out = (uInt)deflateBound(&stream, plain.size);
    uint8_t *packed = stream.next_out = arena_zeroed(pool, stream.avail_out, 1);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return (file_bytes){packed, stream.total_out};
}

static const file_kind *kind_of(const char *name) {
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(kinds); i++) {
        if (text_equal(extension, kinds[i].extension)) {
            return &kinds[i];
        }
    }
    return NULL;
}

static file_bytes naming_this_server(arena *pool, const char *page) {
    const char *tag = strstr(page, SERVER_TAG "\"");
    int before = tag ? (int)(tag - page) + (int)strlen(SERVER_TAG) : 0;
    const char *named =
        arena_format(pool, "%.*s%s%s", before, page, tag ? ".." : "", page + before);
    return (file_bytes){named, strlen(named)};
}

static bool read_file(game_site *site, const char *path, const char *name, reason *why) {
    site_file file = {name, kind_of(name)};
    if (!file.kind || !file_is_ordinary(path)) {
        return true;
    }
    size_t size = 0;
    char *bytes = file_read(path, MAX_FILE_BYTES, &size, why);
    if (!bytes) {
        return false;
    }
    file.plain =
        text_equal(name, FRONT_FILE)
            ? naming_this_server(&site->pool, bytes)
            : (file_bytes){memcpy(arena_zeroed(&site->pool, size + 1, 1), bytes, size), size};
    file.packed = file.kind->compresses ? gzip(&site->pool, file.plain) : (file_bytes){0};
    arrput(site->files, file);
    free(bytes);
    return true;
}

// Its own files, and those of each version's folder.
static bool read_site(game_site *site, const char *folder, reason *why) {
    const char **paths = NULL;
    bool read = folder_list(&site->pool, folder, &paths, why);
    for (int i = 0, outer = LENGTH(paths); read && i < LENGTH(paths); i++) {
        const char *path = paths[i], *name = path_name(path);
        if (i >= outer) {
            name = arena_format(&site->pool, "%s/%s", path_name(path_folder(path).text), name);
        }
        read = i < outer && text_starts_with(name, "v-")
                   ? folder_list(&site->pool, path, &paths, why)
                   : read_file(site, path, name, why);
    }
    arrfree(paths);
    return read;
}

static bool holds_site(const char *folder) {
    return file_is_ordinary(path_format("%s/" FRONT_FILE, folder).text);
}

static void stop(server *host, void *state) {
    (void)host;
    game_site *site = state;
    arrfree(site->files);
    arena_free(&site->pool);
    free(site);
}

static bool start(server *host, void **state, reason *why) {
    const char *given = flag_text(host->flags, "site");
    if (given && !holds_site(given)) {
        return REFUSE(why, "--site needs a folder that scripts/build-web made. %s has no %s.",
                      given, FRONT_FILE);
    }
    file_path installed = file_shipped("web"), built = file_beside_program("../web");
    const char *folder = given ?: holds_site(installed.text) ? installed.text : built.text;
    game_site *site = NEW(game_site);
    if (holds_site(folder) && !read_site(site, folder, why)) {
        stop(host, site);
        return false;
    }
    *state = site;
    return true;
}

static bool accepts_gzip(const request *asked) {
    const char *named = strstr(request_header(asked, "Accept-Encoding") ?: "", "gzip");
    const char *weight = named ? named + strcspn(named, ",=") : "";
    return named && (*weight != '=' || strtod(weight + 1, NULL) > 0);
}

static void send_file(request *asked, const char *name) {
    const game_site *site = asked->state;
    EACH(file, site->files) {
        if (!text_equal(file->name, name)) {
            continue;
        }
        bool packed = file->packed.size && accepts_gzip(asked);
        if (packed) {
            reply_header(asked, "Content-Encoding", "gzip");
        }
        reply_header(asked, "Vary", "Accept-Encoding");
        // A version's folder is named after its contents.
        reply_header(asked, "Cache-Control",
                     strchr(name, '/') ? "public, max-age=31536000, immutable" : "no-cache");
        file_bytes sent = packed ? file->packed : file->plain;
        reply_lasting(asked, file->kind->type, sent.bytes, sent.size);
        return;
    }
    if (site->files) {
        page_not_found(asked);
    } else {
        page_refuse(asked, 404, "The game is not on this server",
                    "To offer it here, run scripts/build-web in Starjar's source, and start the "
                    "server again. If the site is not in build/web, name its folder with --site.");
    }
}

// The page's addresses are relative, so its own must end in a slash.
static void send_front(request *asked) {
    const char *query = asked->target + strcspn(asked->target, "?");
    if (query[-1] == '/') {
        send_file(asked, FRONT_FILE);
    } else {
        reply_header(asked, "Location", arena_format(&asked->pool, "play/%s", query));
        reply_bytes(asked, 301, "text/plain", NULL, 0);
    }
}

static void send_outer(request *asked) {
    send_file(asked, request_part(asked, "file"));
}

static void send_versioned(request *asked) {
    send_file(asked, arena_format(&asked->pool, "%s/%s", request_part(asked, "version"),
                                  request_part(asked, "file")));
}

static const route routes[] = {{"GET", "/play", send_front},
                               {"GET", "/play/{file}", send_outer},
                               {"GET", "/play/{version}/{file}", send_versioned},
                               {0}};

static const server_flag flags[] = {
    {"site", "FOLDER", "The browser's game, for /play/ (the installed one, or build/web)"}, {0}};

const server_area server_area_play = {"play", routes, .flags = flags, .start = start, .stop = stop};
