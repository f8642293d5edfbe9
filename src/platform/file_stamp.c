#include "platform/file_stamp.h"

#include <sys/stat.h>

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
