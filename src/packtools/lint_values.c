#include "packtools/lint_values.h"

static void check_node(loader *load, const yaml_node *node) {
    for (int i = 0; i < node->count && !load->problems->dropped; i++) {
        const yaml_node *value = node->items[i];
        if (node->kind == YAML_MAP && value->blank) {
            REPORT(load, node->keys[i],
                   "%s has no value, and so does nothing. Text that starts with # needs quotes.",
                   yaml_describe(node->keys[i]).text);
        }
        check_node(load, value);
    }
}

void lint_values(loader *load) {
    for (int i = 0; i < LENGTH(load->files); i++) {
        if (load->files[i]) {
            check_node(load, load->files[i]);
        }
    }
    for (int i = 0; i < LENGTH(load->texts); i++) {
        const yaml_node *text = load->texts[i].node;
        if (text->cut_short) {
            REPORT(load, text,
                   "The # after %s starts a comment. Put the whole text in quotes or, if it is a "
                   "comment, a space after the #.",
                   yaml_describe(text).text);
        }
    }
}
