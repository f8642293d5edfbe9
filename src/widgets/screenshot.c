#include "widgets/backend.h"

#include "platform/exchange.h"
#include "platform/paths.h"
#include "widgets/panels.h"

void ui_save_screenshot(ui_context *ui, const char *extension, const void *bytes, size_t size) {
    file_path path;
    reason why;
    if (pictures_new_path(extension, &path, &why) && file_write(path.text, bytes, size, &why)) {
        ui_toast(ui, UI_GOOD, "Screenshot saved as %s",
                 exchange_is_by_path() ? pictures_short_path(path.text).text
                                       : path_name(path.text));
    } else {
        ui_toast(ui, UI_BAD, "No screenshot was saved. %s", why.text);
    }
}
