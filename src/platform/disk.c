#include "platform/disk.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/paths.h"

#include <dirent.h>
#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

const char disk_separators[] = "/";

bool path_is_absolute(const char *path) {
    return *path == '/';
}

file_path file_behind_links(const char *path) {
    file_path target;
    char *real = realpath(path, NULL);
    text_copy(target.text, sizeof target.text, real ? real : path);
    free(real);
    return target;
}

FILE *file_open(const char *path, file_purpose purpose) {
    static const char *const modes[] = {
        [FILE_TO_READ] = "re", [FILE_TO_REPLACE] = "we", [FILE_TO_CREATE] = "wxe"};
    return fopen(path, modes[purpose]);
}

int disk_create(const char *path, bool is_private) {
    return open(path, O_WRONLY | O_CREAT | O_CLOEXEC | (is_private ? O_EXCL : O_TRUNC),
                is_private ? 0600 : 0666);
}

bool disk_sync(int file) {
    return fsync(file) == 0;
}

// Some file systems can't, and the file is in place either way.
void disk_sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool disk_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void disk_make_folder(const char *path) {
    mkdir(path, 0777);
}

bool disk_list(arena *pool, const char *folder, const char ***names) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        arrput(*names, arena_format(pool, "%s", entry->d_name));
    }
    closedir(listing);
    return true;
}

file_facts file_inspect(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (file_facts){0};
    }
    return (file_facts){true, S_ISREG(status.st_mode), S_ISDIR(status.st_mode), status.st_size,
                        (int64_t)status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000};
}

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

int64_t folder_free_bytes(const char *path) {
    struct statvfs disk;
    return statvfs(path, &disk) == 0 && disk.f_blocks ? (int64_t)(disk.f_bavail * disk.f_frsize)
                                                      : INT64_MAX;
}

char *disk_decode(char *bytes, size_t *size, wide_encoding encoding) {
    char name[16];
    text_format(name, sizeof name, "UTF-%d%s", 8 * encoding.bytes,
                encoding.big_endian ? "BE" : "LE");
    iconv_t converter = iconv_open("UTF-8", name);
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
