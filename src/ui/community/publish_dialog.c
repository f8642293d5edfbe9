// Putting a blueprint in the gallery.
#include "base/hash.h"
#include "ui/community/inside.h"

// The gallery's limits, so that the player hears of them while the dialog is still open.
enum { MOST_NAME_CHARACTERS = 60, MOST_TAGS = 8, MOST_TAG_CHARACTERS = 24 };

void community_publish(community *self, const content *data, const blueprint *plan) {
    publish_dialog *form = &self->publish;
    free(form->code);
    *form = (publish_dialog){blueprint_to_code(data, plan)};
    form_fill(&form->name, plan->design.name);
    form_fill(&form->description, plan->description);
    text_copy(form->whole_description, sizeof form->whole_description, plan->description);
}

static int count_characters(const char *text, size_t length) {
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        count += (text[i] & 0xC0) != 0x80;
    }
    return count;
}

static bool add_tags(json_t *tags, const char *typed, reason *why) {
    while (*(typed += strspn(typed, " ,#"))) {
        size_t length = strcspn(typed, ",#");
        const char *next = typed + length;
        while (typed[length - 1] == ' ') {
            length--;
        }
        if (json_array_size(tags) == MOST_TAGS ||
            count_characters(typed, length) > MOST_TAG_CHARACTERS) {
            return REFUSE(why, "Give up to %d tags of up to %d characters, with commas between.",
                          MOST_TAGS, MOST_TAG_CHARACTERS);
        }
        json_array_append_new(tags, json_stringn(typed, length));
        typed = next;
    }
    return true;
}

static bool send_form(community *self) {
    publish_dialog *form = &self->publish;
    const char *name = form->name.text + strspn(form->name.text, " ");
    if (!*name || count_characters(name, strlen(name)) > MOST_NAME_CHARACTERS) {
        return REFUSE(&form->refusal, "A name needs 1 to %d characters.", MOST_NAME_CHARACTERS);
    }
    // A description from a file may be longer than a field holds, and stays whole unless edited.
    ui_field untouched;
    form_fill(&untouched, form->whole_description);
    bool edited = !text_equal(untouched.text, form->description.text);
    json_t *tags = json_array();
    if (!add_tags(tags, form->tags.text, &form->refusal)) {
        json_decref(tags);
        return false;
    }
    json_t *body =
        json_pack("{ss ss ss so}", "blueprint", form->code, "name", name, "description",
                  edited ? form->description.text : form->whole_description, "tags", tags);
    errand_post(self, hash_text(0, form->code), name, "/api/v1/gallery", body);
    return true;
}

void publish_dialog_draw(community *self) {
    ui_context *ui = self->ui;
    publish_dialog *form = &self->publish;
    if (!form->code) {
        return;
    }
    ui_rect area = ui_begin_dialog(ui, "Publish in the gallery", ui_size(ui, 66, 600),
                                   3 * form_row_height(ui) + ui_size(ui, 4, 104));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_text_field(ui, form_row(ui, &area, "Name"), &form->name, NULL);
    ui_text_field(ui, form_row(ui, &area, "Description"), &form->description,
                  "What is it good for?");
    ui_text_field(ui, form_row(ui, &area, "Tags"), &form->tags, "compact, early game");
    ui_paragraph(ui, &area, *form->refusal.text ? UI_BAD : UI_MUTED,
                 *form->refusal.text
                     ? form->refusal.text
                     : "Anyone who can reach the server will be able to see and "
                       "copy it. The server measures it, and adds tags of its own.");
    bool sent =
        button_in_row(ui, &buttons,
                      (ui_button_spec){"Publish", UI_KEY_ENTER, "publish", .primary = true}) &&
        send_form(self);
    if (form_end(ui, buttons) || sent) {
        free(form->code);
        form->code = NULL;
    }
}
