#include "platform/disk.h"

#include "base/memory.h"
#include "platform/paths.h"
#include "platform/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <utf8proc.h>

const char disk_separators[] = "/\\";

bool windows_fail(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        errno = ENOENT;
        break;
    case ERROR_DIRECTORY:
        errno = ENOTDIR;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        errno = EACCES;
        break;
    default:
        errno = EIO;
    }
    return false;
}

static bool is_separator(char c) {
    return c && strchr(disk_separators, c);
}

bool path_is_absolute(const char *path) {
    return is_separator(*path) || (*path && path[1] == ':' && is_separator(path[2]));
}

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

// A file or a folder.
static HANDLE open_existing(const char *path, DWORD access, DWORD sharing) {
    return CreateFileA(path, access, sharing, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                       NULL);
}

file_path file_behind_links(const char *path) {
    file_path real = {""};
    HANDLE file = open_existing(path, 0, SHARE_ALL);
    if (file != INVALID_HANDLE_VALUE) {
        GetFinalPathNameByHandleA(file, real.text, sizeof real.text, 0);
        CloseHandle(file);
    }
    // It comes as \\?\C:\... or \\?\UNC\server\..., in which a slash would not be a separator.
    static const char drive[] = "\\\\?\\", server[] = "\\\\?\\UNC";
    if (strncmp(real.text, server, strlen(server)) == 0) {
        return path_format("\\%s", real.text + strlen(server));
    }
    return path_format("%s", *real.text ? real.text + strlen(drive) : path);
}

static int open_bytes(const char *path, int flags) {
    return open(path, flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

FILE *file_open(const char *path, file_purpose purpose) {
    static const int flags[] = {[FILE_TO_READ] = O_RDONLY,
                                [FILE_TO_REPLACE] = O_WRONLY | O_CREAT | O_TRUNC,
                                [FILE_TO_CREATE] = O_WRONLY | O_CREAT | O_EXCL};
    int file = open_bytes(path, flags[purpose]);
    return file < 0 ? NULL : fdopen(file, purpose == FILE_TO_READ ? "rb" : "wb");
}

// What is in a player's application data is private already.
int disk_create(const char *path, bool is_private) {
    return open_bytes(path, O_WRONLY | O_CREAT | (is_private ? O_EXCL : O_TRUNC));
}

bool disk_sync(int file) {
    return _commit(file) == 0;
}

// A move is written through instead.
void disk_sync_folder(const char *path) {
    (void)path;
}

// A virus scanner may hold a new file open for a moment, which keeps it from being moved.
bool disk_rename(const char *from, const char *to) {
    enum { TRIES = 20, PAUSE_MS = 25 };
    for (int tries = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        windows_fail();
        if (errno != EACCES || tries == TRIES) {
            return false;
        }
        Sleep(PAUSE_MS);
    }
    return true;
}

void disk_make_folder(const char *path) {
    CreateDirectoryA(path, NULL);
}

// In UTF-16, since the other call has too little room for a long name in UTF-8.
bool disk_list(arena *pool, const char *folder, const char ***names) {
    file_path text = path_format("%s/*", folder);
    wchar_t pattern[sizeof text.text];
    MultiByteToWideChar(CP_UTF8, 0, text.text, -1, pattern, COUNT_OF(pattern));
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(pattern, &entry);
    if (listing == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_FILE_NOT_FOUND || windows_fail(); // an empty drive
    }
    do {
        if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN)) {
            WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, text.text, sizeof text.text, NULL,
                                NULL);
            arrput(*names, arena_format(pool, "%s", text.text));
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return true;
}

static bool inspect(const char *path, file_facts *facts, BY_HANDLE_FILE_INFORMATION *told) {
    *facts = (file_facts){0};
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES, SHARE_ALL);
    if (file == INVALID_HANDLE_VALUE) {
        return windows_fail();
    }
    bool on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, told);
    CloseHandle(file);
    facts->exists = true;
    if (on_disk) {
        facts->is_folder = told->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
        facts->is_ordinary = !facts->is_folder;
        facts->bytes = (int64_t)told->nFileSizeHigh << 32 | told->nFileSizeLow;
        facts->changed_ms = windows_calendar_ms(told->ftLastWriteTime);
    }
    return on_disk;
}

file_facts file_inspect(const char *path) {
    file_facts facts;
    inspect(path, &facts, &(BY_HANDLE_FILE_INFORMATION){0});
    return facts;
}

static bool is_being_written(const char *path) {
    HANDLE file = open_existing(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}

// While a file is open for writing, Windows changes its date when it pleases, so that is left out.
file_stamp file_stamp_of(const char *path) {
    file_facts facts;
    BY_HANDLE_FILE_INFORMATION told;
    if (!inspect(path, &facts, &told)) {
        return (file_stamp){0};
    }
    return (file_stamp){
        told.dwVolumeSerialNumber, (uint64_t)told.nFileIndexHigh << 32 | told.nFileIndexLow,
        (uint64_t)facts.bytes,
        is_being_written(path) ? 0 : (uint64_t)ticks_of(told.ftLastWriteTime) * NS_PER_TICK};
}

int64_t folder_free_bytes(const char *path) {
    file_path volume;
    ULARGE_INTEGER room;
    return GetVolumePathNameA(path, volume.text, sizeof volume.text) &&
                   GetDiskFreeSpaceExA(volume.text, &room, NULL, NULL)
               ? (int64_t)room.QuadPart
               : INT64_MAX;
}

// Windows converts only little-endian UTF-16.
char *disk_decode(char *bytes, size_t *size, wide_encoding encoding) {
    size_t unit = (size_t)encoding.bytes, count = *size / unit;
    if (*size % unit) {
        return NULL;
    }
    for (size_t i = 0; encoding.big_endian && i < count; i++) {
        if (unit == 2) {
            ((uint16_t *)bytes)[i] = __builtin_bswap16(((uint16_t *)bytes)[i]);
        } else {
            ((uint32_t *)bytes)[i] = __builtin_bswap32(((uint32_t *)bytes)[i]);
        }
    }
    char *text = NEW_ARRAY(char, 2 * *size + 1);
    int64_t length =
        unit == 2 ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, (wchar_t *)bytes, (int)count,
                                        text, (int)(2 * *size), NULL, NULL)
                  : utf8proc_reencode(memcpy(text, bytes, *size), (utf8proc_ssize_t)count, 0);
    if (length <= 0) {
        free(text);
        return NULL;
    }
    *size = (size_t)length;
    return text;
}
