#include "platform/files.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/disk.h"
#include "platform/entropy.h"
#include "platform/paths.h"

#include <errno.h>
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
    FILE *file = piped ? stdin : file_open(path, FILE_TO_READ);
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
static wide_encoding encoding_of(const char *bytes, size_t size) {
    if (size >= 4 && !bytes[2] && !bytes[3] && (!bytes[1] || bytes[1] == '\xFE')) {
        return (wide_encoding){4};
    }
    if (size >= 4 && !bytes[0] && !bytes[1]) {
        return (wide_encoding){4, .big_endian = true};
    }
    if (size >= 2 && (!bytes[1] || text_starts_with(bytes, "\xFF\xFE"))) {
        return (wide_encoding){2};
    }
    bool is_wide = size >= 2 && (!bytes[0] || text_starts_with(bytes, "\xFE\xFF"));
    return (wide_encoding){is_wide ? 2 : 0, .big_endian = true};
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
    wide_encoding encoding = encoding_of(text, size);
    if (encoding.bytes) {
        char *wide = text;
        text = disk_decode(wide, &size, encoding);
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
        ssize_t written = write(file, bytes, (unsigned)MIN(size, INT32_MAX));
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
    return true;
}

static bool write_by_way_of(const char *draft, bool is_private, const char *path, const void *bytes,
                            size_t size, reason *why) {
    int file = disk_create(draft, is_private);
    if (file < 0) {
        return REFUSE(why, "%s: %s.", path, strerror(errno));
    }
    bool written = write_all(file, bytes, size) && (is_private || disk_sync(file));
    if (close(file) != 0 || !written || !disk_rename(draft, path)) {
        reason_set(why, "%s: %s.", path, strerror(errno));
        remove(draft);
        return false;
    }
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, reason *why) {
    file_path draft = path_format("%s.%d.part", path, (int)getpid());
    if (!write_by_way_of(draft.text, false, path, bytes, size, why)) {
        return false;
    }
    disk_sync_folder(path_folder(path).text);
    return true;
}

bool file_move(const char *from, const char *to, reason *why) {
    return disk_rename(from, to) || REFUSE(why, "%s can't be moved: %s.", from, strerror(errno));
}

bool file_exists(const char *path) {
    return file_inspect(path).exists;
}

bool file_is_ordinary(const char *path) {
    return file_inspect(path).is_ordinary;
}

bool file_is_folder(const char *path) {
    return file_inspect(path).is_folder;
}

bool file_make_folders(const char *path, reason *why) {
    file_path partial = path_format("%s/", path);
    for (char *end = partial.text; (end = strpbrk(end + 1, disk_separators));) {
        char separator = *end;
        *end = '\0';
        disk_make_folder(partial.text);
        *end = separator;
    }
    return file_is_folder(partial.text) || REFUSE(why, "%s: can't make this folder.", path);
}

// Files that only their owner may read, such as a sign-in's token.

bool file_write_private(const char *path, const char *text, reason *why) {
    file_path folder = path_folder(path);
    // Hidden, so that a listing of the folder never meets half a file.
    file_path draft = path_format("%s/.part-%" PRIx64, folder.text, entropy_bits());
    return file_make_folders(folder.text, why) &&
           write_by_way_of(draft.text, true, path, text, strlen(text), why);
}

// Noticing that another program has changed a file.

bool file_stamp_same_file(file_stamp a, file_stamp b) {
    return a.device == b.device && a.inode == b.inode;
}

bool file_stamp_equal(file_stamp a, file_stamp b) {
    return file_stamp_same_file(a, b) && a.bytes == b.bytes && a.changed_ns == b.changed_ns;
}

// Folders, listed in an order that is the same on every computer.

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool folder_list(arena *pool, const char *folder, const char ***paths, reason *why) {
    const char **names = NULL;
    if (!disk_list(pool, folder, &names)) {
        return REFUSE(why, "%s: %s.", folder, strerror(errno));
    }
    if (names) {
        qsort(names, arrlenu(names), sizeof *names, by_bytes);
    }
    for (int i = 0; i < LENGTH(names); i++) {
        if (*names[i] != '.') {
            arrput(*paths,
                   arena_format(pool, "%s%s%s", folder, *path_name(folder) ? "/" : "", names[i]));
        }
    }
    arrfree(names);
    return true;
}

bool folder_same(const char *a, const char *b) {
    return file_exists(a) && file_stamp_same_file(file_stamp_of(a), file_stamp_of(b));
}
