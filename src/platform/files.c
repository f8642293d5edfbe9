#include "platform/files.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static char *read_stream(FILE *file, size_t max_bytes, size_t *size) {
    char *bytes = NULL;
    size_t capacity = 0;
    *size = 0;
    do {
        capacity = MIN(MAX(2 * capacity, 65536), max_bytes + 1);
        bytes = memory_resize(bytes, capacity + 1);
        *size += fread(bytes + *size, 1, capacity - *size, file);
    } while (*size == capacity && *size <= max_bytes);
    bytes[*size] = '\0';
    return bytes;
}

char *file_read(const char *path, size_t max_bytes, size_t *size, reason *why) {
    bool piped = text_equal(path, "-");
    FILE *file = piped ? stdin : fopen(path, "rbe");
    if (!file) {
        reason_set(why, "%s: %s.", path, strerror(errno));
        return NULL;
    }
    char *bytes = read_stream(file, max_bytes, size);
    bool failed = ferror(file) || *size > max_bytes;
    if (*size > max_bytes) {
        bool in_megabytes = max_bytes % (1 << 20) == 0;
        reason_set(why, "%s: larger than the limit of %zu %s.", path,
                   max_bytes >> (in_megabytes ? 20 : 10), in_megabytes ? "MB" : "kB");
    } else if (failed) {
        reason_set(why, "%s: %s.", path, strerror(errno));
    }
    if (!piped) {
        fclose(file);
    }
    if (failed) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

// By the byte-order mark, or else by the zero bytes in a first character that is ASCII.
static const char *wide_encoding(const char *bytes, size_t size) {
    if (size >= 4 && !bytes[2] && !bytes[3] && (!bytes[1] || bytes[1] == '\xFE')) {
        return "UTF-32LE";
    }
    if (size >= 4 && !bytes[0] && !bytes[1]) {
        return "UTF-32BE";
    }
    if (size >= 2 && (!bytes[1] || text_starts_with(bytes, "\xFF\xFE"))) {
        return "UTF-16LE";
    }
    return size >= 2 && (!bytes[0] || text_starts_with(bytes, "\xFE\xFF")) ? "UTF-16BE" : NULL;
}

static char *to_utf8(char *bytes, size_t *size, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return NULL;
    }
    size_t room = 2 * *size;
    char *text = NEW_ARRAY(char, room + 1);
    char *end = text;
    bool failed = iconv(converter, &bytes, size, &end, &room) == (size_t)-1;
    iconv_close(converter);
    *size = (size_t)(end - text);
    if (failed) {
        free(text);
        return NULL;
    }
    return text;
}

static void drop_bom_and_returns(char *text) {
    const char *in = text_starts_with(text, "\xEF\xBB\xBF") ? text + 3 : text;
    for (; *in; in++) {
        if (*in != '\r') {
            *text++ = *in;
        } else if (in[1] != '\n') {
            *text++ = '\n';
        }
    }
    *text = '\0';
}

char *file_read_text(const char *path, size_t max_bytes, reason *why) {
    size_t size = 0;
    char *text = file_read(path, max_bytes, &size, why);
    if (!text) {
        return NULL;
    }
    const char *encoding = wide_encoding(text, size);
    if (encoding) {
        char *wide = text;
        text = to_utf8(wide, &size, encoding);
        free(wide);
    }
    if (!text || strlen(text) != size) {
        reason_set(why, "%s: not a text file in UTF-8 or UTF-16.", path);
        free(text);
        return NULL;
    }
    drop_bom_and_returns(text);
    return text;
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
    return true;
}

// Some file systems can't sync a folder, and the file is in place either way.
static void sync_folder_of(const char *path) {
    int folder = open(path_folder(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool file_write(const char *path, const void *bytes, size_t size, reason *why) {
    file_path draft;
    text_format(draft.text, sizeof draft.text, "%s.%d.part", path, (int)getpid());
    int file = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return REFUSE(why, "%s: %s.", path, strerror(errno));
    }
    bool written = write_all(file, bytes, size) && fsync(file) == 0;
    if (close(file) != 0 || !written || rename(draft.text, path) != 0) {
        reason_set(why, "%s: %s.", path, strerror(errno));
        unlink(draft.text);
        return false;
    }
    sync_folder_of(path);
    return true;
}

bool file_move(const char *from, const char *to, reason *why) {
    return rename(from, to) == 0 || REFUSE(why, "%s can't be moved: %s.", from, strerror(errno));
}

file_facts file_inspect(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (file_facts){0};
    }
    return (file_facts){true, S_ISREG(status.st_mode), status.st_size,
                        (int64_t)status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000};
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_ordinary(const char *path) {
    return file_inspect(path).is_ordinary;
}

bool file_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_make_folders(const char *path, reason *why) {
    file_path partial;
    text_format(partial.text, sizeof partial.text, "%s/", path);
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial.text, 0777) != 0 && !file_is_folder(partial.text)) {
            return REFUSE(why, "%s: can't make this folder.", partial.text);
        }
        *slash = '/';
    }
    return true;
}

// Files that only their owner may read, such as a sign-in's token.

bool file_write_private(const char *path, const char *text, reason *why) {
    const char *slash = strrchr(path, '/');
    assert(slash);
    file_path draft;
    text_format(draft.text, sizeof draft.text, "%.*s", (int)(slash - path), path);
    if (!file_make_folders(draft.text, why)) {
        return false;
    }
    // Hidden, so that a listing of the folder never meets half a file.
    text_append(draft.text, sizeof draft.text, "/.part-XXXXXX");
    int file = mkostemp(draft.text, O_CLOEXEC);
    if (file < 0) {
        return REFUSE(why, "%s: %s.", path, strerror(errno));
    }
    errno = ENOSPC; // a short write sets none
    bool written = write(file, text, strlen(text)) == (ssize_t)strlen(text);
    if (close(file) != 0 || !written || rename(draft.text, path) != 0) {
        reason_set(why, "%s: %s.", path, strerror(errno));
        unlink(draft.text);
        return false;
    }
    return true;
}

// Noticing that another program has changed a file.

file_stamp file_stamp_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (file_stamp){0};
    }
    // Only ever compared, so the seconds may wrap: a wrong date can lie centuries ahead.
    uint64_t changed_ns =
        (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec;
    return (file_stamp){status.st_dev, status.st_ino, (uint64_t)status.st_size, changed_ns};
}

bool file_stamp_same_file(file_stamp a, file_stamp b) {
    return a.device == b.device && a.inode == b.inode;
}

bool file_stamp_equal(file_stamp a, file_stamp b) {
    return file_stamp_same_file(a, b) && a.bytes == b.bytes && a.changed_ns == b.changed_ns;
}

// Folders, listed in an order that is the same on every computer.

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

// Not alphasort(), which depends on the locale.
static int by_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool folder_list(arena *pool, const char *folder, const char ***paths, reason *why) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, by_bytes);
    if (count < 0) {
        return REFUSE(why, "%s: %s.", folder, strerror(errno));
    }
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (int i = 0; i < count; i++) {
        arrput(*paths, arena_format(pool, "%s%s%s", folder, slash, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return true;
}

int64_t folder_free_bytes(const char *path) {
    struct statvfs disk;
    return statvfs(path, &disk) == 0 && disk.f_blocks ? (int64_t)(disk.f_bavail * disk.f_frsize)
                                                      : INT64_MAX;
}

bool folder_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
