#include "store/career.h"

#include "content/sources.h"
#include "protocol/wire.h"
#include "store/stale_log.h"
#include "store/stored.h"
#include "world/state.h"

void career_free(career *self) {
    world_free(self->game);
    content_free(self->content);
    *self = (career){0};
}

static bool is_base(const content_source *file) {
    return text_equal(file->pack, "base");
}

// A pack that is named again replaces the save's copy of it.
static bool is_superseded(const content_source *old, const source_list *fresh) {
    for (int i = 0; i < LENGTH(fresh->items); i++) {
        if (text_equal(old->pack, fresh->items[i].pack) ||
            (!is_base(&fresh->items[i]) && text_equal(old->text, fresh->items[i].text))) {
            return true;
        }
    }
    return false;
}

// Today's base, then the save's own packs, then those just named.
static content_source *merge_sources(const content *old, const source_list *fresh) {
    content_source *merged = NULL;
    int next = 0;
    while (next < LENGTH(fresh->items) && is_base(&fresh->items[next])) {
        arrput(merged, fresh->items[next++]);
    }
    for (int i = 0; i < old->source_count; i++) {
        if (!is_superseded(&old->sources[i], fresh)) {
            arrput(merged, old->sources[i]);
        }
    }
    while (next < LENGTH(fresh->items)) {
        arrput(merged, fresh->items[next++]);
    }
    return merged;
}

static bool has_same_text(const content *old, const content_source *sources) {
    bool same = LENGTH(sources) == old->source_count;
    for (int i = 0; same && i < LENGTH(sources); i++) {
        same = text_equal(old->sources[i].text, sources[i].text);
    }
    return same;
}

static bool move_to(career *self, const content_source *sources, reason *why) {
    career moved = {content_from_sources(sources, LENGTH(sources), why), NULL, self->progress,
                    true};
    if (moved.content) {
        json_t *state = state_export(self->game);
        moved.game = state_import(moved.content, state, why);
        json_decref(state);
    }
    if (!moved.game) {
        career_free(&moved);
        return false;
    }
    career_free(self);
    *self = moved;
    return true;
}

static bool refresh_content(career *self, const char *const *packs, int pack_count, reason *why) {
    problem_list problems = {0};
    source_list fresh = {0};
    sources_add_base(&fresh, &problems);
    for (int i = 0; i < pack_count; i++) {
        sources_add_pack(&fresh, packs[i], &problems);
    }
    bool refreshed = problem_count(&problems) == 0;
    if (refreshed) {
        content_source *merged = merge_sources(self->content, &fresh);
        refreshed = has_same_text(self->content, merged) || move_to(self, merged, why);
        arrfree(merged);
    } else {
        problems_explain(&problems, why);
    }
    problems_free(&problems);
    sources_free(&fresh);
    return refreshed;
}

static bool rebuild(save_file *save, const stored *tables, career *out, reason *why) {
    if (!stored_state_is_intact(tables)) {
        return REFUSE(why, "its state doesn't match its hash.");
    }
    out->progress = tables->progress;
    out->content = stored_content(tables, why);
    out->game = out->content ? state_import(out->content, tables->state, why) : NULL;
    if (!out->game) {
        return false;
    }
    // Commands lie beyond the state only after a crash. Under newer rules some may not apply.
    out->needs_checkpoint = !stored_matches(tables->stamp, out->content);
    return stored_replay(save, out->game, wire_int(tables->stamp, "sequence"),
                         out->progress.sequence, out->progress.tick, !out->needs_checkpoint, why) &&
           (out->progress.player < LENGTH(out->game->players) ||
            REFUSE(why, "its player is missing."));
}

bool career_restore(save_file *save, const char *const *packs, int pack_count, career *out,
                    reason *why) {
    *out = (career){0};
    reason cause;
    stored tables;
    bool restored = stored_read(save, &tables, &cause);
    if (restored && wire_int(tables.stamp, "rules_version") > WORLD_RULES_VERSION) {
        restored = REFUSE(why, "%s is from a newer version of Starjar.", save->path);
    } else if (!restored || !rebuild(save, &tables, out, &cause)) {
        restored = false;
        save_refuse(save, cause.text, why);
    }
    stored_free(&tables);

    // If today's base doesn't suit this career, it plays on with its own copy of the content.
    if (restored && !refresh_content(out, packs, pack_count, &cause) && pack_count) {
        restored = REFUSE(why, "%s can't take those packs. %s", save->path, cause.text);
    }
    if (!restored) {
        career_free(out);
    }
    return restored;
}

save_file *career_open_sound(const char *path, reason *why) {
    save_file *save = save_open_checking_log(path, why);
    career trial = {0};
    bool sound = save && career_restore(save, NULL, 0, &trial, why);
    career_free(&trial);
    if (!sound) {
        save_close(save);
        return NULL;
    }
    return save;
}

bool career_copy(const char *from, const char *to, reason *why) {
    save_file *save = career_open_sound(from, why);
    bool copied = save && save_copy(save, to, why);
    save_close(save);
    return copied;
}
