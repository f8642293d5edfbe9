#include "factory/share_code.h"

#include "base/text.h"

#define ZLIB_CONST
#include <sodium/utils.h>
#include <zlib.h>

#define PREFIX "SJ1"
#define BOM "\xEF\xBB\xBF"
#define SPACES " \t\r\n\v\f"
#define FENCE "```"

char *share_code_encode(const char *json) {
    uLong length = (uLong)strlen(json);
    uLongf size = compressBound(length);
    uint8_t *packed = NEW_ARRAY(uint8_t, size);
    if (compress(packed, &size, (const uint8_t *)json, length) != Z_OK) {
        abort(); // out of memory
    }
    size_t room = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    char *code = NEW_ARRAY(char, strlen(PREFIX) + room);
    text_copy(code, sizeof PREFIX, PREFIX);
    sodium_bin2base64(code + strlen(PREFIX), room, packed, size, sodium_base64_VARIANT_ORIGINAL);
    free(packed);
    return code;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_base64(char c) {
    return is_digit(c) || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '+' || c == '/';
}

// The bytes taken by one thing that mail or a web page may put inside a code, or 0.
static size_t filler_length(const char *text) {
    static const char *const wide[] = {BOM,      "\u00A0", "\u00AD", "\u2028", "\u2029",
                                       "\u202F", "\u205F", "\u2060", "\u3000"};
    if ((unsigned char)*text < 0x80) {
        return *text && strchr(SPACES ">=", *text);
    }
    if (text_starts_with(text, "\xE2\x80") && (text[2] & 0xF0) == 0x80) { // U+2000 to U+200F
        return 3;
    }
    for (int i = 0; i < COUNT_OF(wide); i++) {
        if (text_starts_with(text, wide[i])) {
            return strlen(wide[i]);
        }
    }
    return 0;
}

static const char *skip_filler(const char *text) {
    for (size_t length; (length = filler_length(text));) {
        text += length;
    }
    return text;
}

// Where the version of a code that starts here is, or NULL if none does.
static const char *version_at(const char *text) {
    if (*text != 'S' || *(text = skip_filler(text + 1)) != 'J') {
        return NULL;
    }
    text = skip_filler(text + 1);
    return is_digit(*text) ? text : NULL;
}

// zlib's usual headers come out as "eA", "eF", "eJ" and "eN".
static bool has_zlib_header(const char *version) {
    const char *first = skip_filler(version + 1);
    return *first == 'e' && strspn(skip_filler(first + 1), "AFJN") > 0;
}

// Gives its version. Words that only look like the start of a code give way to a real one.
static const char *find_code(const char *text) {
    const char *found = NULL;
    for (const char *at = text; (at = strchr(at, 'S')); at++) {
        const char *version = at > text && is_base64(at[-1]) ? NULL : version_at(at);
        if (version && (has_zlib_header(version) || (!found && *version != '1'))) {
            return version;
        }
        found = found ? found : version;
    }
    return found;
}

bool share_code_is_in(const char *text) {
    return find_code(text) != NULL;
}

typedef struct {
    uint8_t *bytes;
    size_t size;
    const char *end; // the first character that can't be part of a code
} payload;

// Words after the code are decoded with it, since only zlib knows where it ends.
static payload read_base64(const char *text) {
    char *letters = NEW_ARRAY(char, strlen(text) + 4);
    size_t count = 0;
    for (text = skip_filler(text); is_base64(*text); text = skip_filler(text + 1)) {
        letters[count++] = *text;
    }
    payload read = {NEW_ARRAY(uint8_t, count + 4), count * 3 / 4, text};
    while (count % 4) {
        letters[count++] = 'A';
    }
    int failed = sodium_base642bin(read.bytes, count, letters, count, NULL, NULL, NULL,
                                   sodium_base64_VARIANT_ORIGINAL);
    assert(!failed);
    (void)failed;
    free(letters);
    return read;
}

typedef struct {
    int status; // zlib's: Z_OK if it was stopped at the limit
    size_t read, written;
} inflation;

// With no `out` it only counts, so that a bomb is refused before any memory is spent on it.
static inflation inflate_payload(const payload *packed, char *out, size_t limit) {
    uint8_t scratch[1 << 16];
    z_stream stream = {.next_in = packed->bytes, .avail_in = (uInt)packed->size};
    int status = inflateInit(&stream);
    while (status == Z_OK && stream.total_out <= limit) {
        stream.next_out = out ? (uint8_t *)out + stream.total_out : scratch;
        stream.avail_out = (uInt)(out ? limit + 1 - stream.total_out : sizeof scratch);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflation result = {status, stream.total_in, stream.total_out};
    inflateEnd(&stream);
    return result;
}

static bool check_ending(const char *text, size_t bytes, reason *why) {
    for (size_t letters = (bytes * 4 + 2) / 3; letters > 0; letters--) {
        text = skip_filler(text) + 1;
    }
    text += strspn(text, "=");
    const char *another = find_code(text);
    if (another && has_zlib_header(another)) {
        return REFUSE(why, "There is more than one share code here. Give one at a time.");
    }
    return !is_base64(*text) ||
           REFUSE(why, "The share code is damaged: other text is joined to its end.");
}

static bool check_inflation(const payload *packed, inflation result, size_t max_bytes,
                            reason *why) {
    if (result.written > max_bytes) {
        return REFUSE(why, "The share code is too large: it inflates past the limit of %zu MB.",
                      max_bytes >> 20);
    }
    if (result.status == Z_BUF_ERROR && *packed->end && is_base64(packed->end[1])) {
        return REFUSE(why, "The share code is damaged where it reads \"%.12s\". Copy it again.",
                      packed->end);
    }
    if (result.status == Z_BUF_ERROR) {
        return REFUSE(why, "The share code is cut short. Copy all of it, to its last character.");
    }
    return result.status == Z_STREAM_END ||
           REFUSE(why, "The share code is damaged: part of it is changed or missing. Copy it "
                       "again.");
}

static char *decode(const char *version, size_t max_bytes, reason *why) {
    if (*version != '1' || is_digit(version[1])) {
        reason_set(why, "The share code starts with SJ%.*s, and this game reads only " PREFIX ".%s",
                   (int)MIN(strspn(version, "0123456789"), 4), version,
                   *version == '0' ? "" : " It is from a newer version: update Starjar.");
        return NULL;
    }
    payload packed = read_base64(version + 1);
    inflation result = inflate_payload(&packed, NULL, max_bytes);
    char *json = NULL;
    if (check_inflation(&packed, result, max_bytes, why) &&
        check_ending(version + 1, result.read, why)) {
        json = NEW_ARRAY(char, result.written + 1);
        inflate_payload(&packed, json, result.written);
    }
    free(packed.bytes);
    if (json && strlen(json) != result.written) {
        reason_set(why, "The share code holds something other than a design.");
        free(json);
        return NULL;
    }
    return json;
}

// Spaces take the place of what is not JSON, so that errors name the right line.
static char *blank_wrapping(char *text) {
    if (text_starts_with(text, BOM)) {
        memset(text, ' ', strlen(BOM));
    }
    char *start = text + strspn(text, SPACES);
    if (text_starts_with(start, FENCE)) {
        memset(start, ' ', strcspn(start, "{\r\n"));
        for (char *end = text + strlen(text); end > start && strchr(SPACES "`", end[-1]); end--) {
            end[-1] = '\0';
        }
    }
    return text;
}

char *share_code_unwrap(const char *text, size_t max_bytes, reason *why) {
    // A design's description may quote a code.
    const char *version = find_code(text), *brace = strchr(text, '{');
    bool is_json = brace && (!version || (brace < version && strstr(brace, "\"entities\"")));
    if (version && !is_json) {
        char *json = decode(version, max_bytes, why);
        return json ? blank_wrapping(json) : NULL;
    }
    if (strlen(text) > max_bytes) {
        reason_set(why, "The design is too large: the limit is %zu MB.", max_bytes >> 20);
        return NULL;
    }
    const char *start = skip_filler(text);
    if (!is_json && *start && *start != '[') {
        reason_set(why, "It is neither a share code, which starts with " PREFIX
                        ", nor a JSON object with a list of \"entities\".");
        return NULL;
    }
    return blank_wrapping(memory_copy_text(text));
}
