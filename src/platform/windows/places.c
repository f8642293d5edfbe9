#include "platform/places.h"

#include "platform/windows/win32.h"

#include <shlobj.h>

const char place_program_ending[] = ".exe";

file_path place_of_program(void) {
    file_path path = {""};
    GetModuleFileNameA(NULL, path.text, sizeof path.text);
    return path;
}

const char *place_of_home(void) {
    return getenv("USERPROFILE");
}

static file_path known_folder(int id) {
    file_path path = {""};
    SHGetFolderPathA(NULL, id, NULL, SHGFP_TYPE_CURRENT, path.text);
    return path;
}

file_path place_of_pictures(void) {
    return known_folder(CSIDL_MYPICTURES);
}

file_path place_of_fonts(void) {
    return known_folder(CSIDL_FONTS);
}

bool file_of_player(const char *name, file_path *out, reason *why) {
    const char *folder = getenv("APPDATA");
    if (!folder || !path_is_absolute(folder)) {
        return REFUSE(why, "APPDATA is not set. Name a save with --save FILE.");
    }
    *out = path_format("%s\\Starjar\\%s", folder, name);
    return true;
}

bool file_of_config(const char *name, file_path *out, reason *why) {
    return file_of_player(name, out, why);
}
