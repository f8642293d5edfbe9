#include "packtools/spelling.h"

#include "base/text.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <hunspell.h>
#include <utf8proc.h>

enum {
    WORD_SIZE = 100,
    MAX_SUGGESTED = 30,
    LAST_LATIN_LETTER = 0x24F,
    CURLY_APOSTROPHE = 0x2019,
};

struct speller {
    Hunhandle *dictionary;
    int suggested;
};

typedef struct {
    const char *start;
    size_t length;
    char capitals[WORD_SIZE]; // hunspell accepts any word that it knows in capitals
    bool checkable;
} word;

static size_t read_character(const char *text, int32_t *character) {
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), character);
    *character = length > 0 ? *character : 0;
    return (size_t)MAX(length, 1);
}

static bool is_letter_or_digit(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

// Steps past the next word. False at the end of the text.
static bool next_word(const char **text, word *out) {
    *out = (word){.checkable = true};
    size_t used = 0;
    while (**text) {
        int32_t character = 0;
        int32_t following = 0;
        size_t length = read_character(*text, &character);
        read_character(*text + length, &following);
        bool apostrophe = out->start && (character == '\'' || character == CURLY_APOSTROPHE) &&
                          is_letter_or_digit(following);
        if (apostrophe || is_letter_or_digit(character)) {
            character = apostrophe ? '\'' : utf8proc_toupper(character);
            out->start = out->start ? out->start : *text;
            out->length += length;
            out->checkable &= character <= LAST_LATIN_LETTER && used + 4 < WORD_SIZE &&
                              !(character >= '0' && character <= '9');
            used += out->checkable
                        ? (size_t)utf8proc_encode_char(character, (uint8_t *)out->capitals + used)
                        : 0;
        } else if (out->start) {
            break;
        }
        *text += length;
    }
    if (used > 2 && text_equal(out->capitals + used - 2, "'S")) {
        out->capitals[used - 2] = '\0';
    }
    return out->start != NULL;
}

void speller_learn(speller *words, const char *text) {
    for (word found; next_word(&text, &found);) {
        if (found.checkable && !Hunspell_spell(words->dictionary, found.capitals)) {
            Hunspell_add(words->dictionary, found.capitals);
        }
    }
}

static void learn_packs(speller *words, const loader *load) {
    for (int i = 0; i < LENGTH(load->texts); i++) {
        if (load->texts[i].proper) {
            speller_learn(words, load->texts[i].node->text);
        }
    }
    for (int file = 0; file < LENGTH(load->files); file++) {
        const yaml_node *list = yaml_get(load->files[file], "words");
        for (int i = 0; i < loader_list_length(list); i++) {
            speller_learn(words, loader_list_item(list, i)->text);
        }
    }
}

speller *speller_open(const loader *load, reason *why) {
    const char *folder = getenv("DICPATH");
    file_path shipped = file_shipped("dictionary");
    if (!folder || !*folder) {
        folder = file_exists(shipped.text) ? shipped.text : "/usr/share/hunspell";
    }
    file_path affixes;
    file_path stems;
    text_format(affixes.text, sizeof affixes.text, "%s/en_US.aff", folder);
    text_format(stems.text, sizeof stems.text, "%s/en_US.dic", folder);
    // Without them hunspell still gives a handle, to which every word is wrong.
    if (!file_exists(affixes.text) || !file_exists(stems.text)) {
        reason_set(why,
                   "Spelling was not checked: %s has no en_US dictionary. Install "
                   "hunspell-en-us, or name its folder in DICPATH.",
                   folder);
        return NULL;
    }
    speller *words = NEW(speller);
    words->dictionary = Hunspell_create(affixes.text, stems.text);
    learn_packs(words, load);
    return words;
}

void speller_close(speller *words) {
    Hunspell_destroy(words->dictionary);
    free(words);
}

const char **speller_find_unknown(speller *words, arena *pool, const char *text) {
    const char **unknown = NULL;
    for (word found; next_word(&text, &found);) {
        if (found.checkable && !Hunspell_spell(words->dictionary, found.capitals)) {
            arrput(unknown, arena_text(pool, found.start, found.length));
        }
    }
    return unknown;
}

const char *speller_suggest(speller *words, arena *pool, const char *misspelt) {
    if (words->suggested++ >= MAX_SUGGESTED) {
        return NULL;
    }
    char **suggestions = NULL;
    int count = Hunspell_suggest(words->dictionary, &suggestions, misspelt);
    const char *best = count > 0 ? arena_format(pool, "%s", suggestions[0]) : NULL;
    Hunspell_free_list(words->dictionary, &suggestions, count);
    return best;
}
