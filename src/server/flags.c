#include "server/flags.h"

#include "server/area.h"

struct given_flag {
    const server_flag *flag;
    const char *text;
    int64_t number;
};

enum { MILLION = 1000000 };

static const server_flag core_flags[] = {
    {"listen", "HOST:PORT", "Where to listen; port 0 picks a free one (127.0.0.1:7420)"},
    {"db", "FILE|postgres://...", "The database ($XDG_DATA_HOME/starjar/server.db)"},
    {"db-connections", "N", "The most connections to the database", 12, 2, 1000},
    {"tls-cert", "FILE", "Serve HTTPS with this PEM certificate chain"},
    {"tls-key", "FILE", "The certificate's PEM key"},
    {"trust-proxy", "ADDRESS", "Believe X-Forwarded-For from this address; may be repeated"},
    {"allow-origin", "SITE", "Only such sites' pages may call the API; may be repeated"},
    {"log-requests", NULL, "Log every request, and not only those that fail with 5xx"},
    {"connections", "N", "The most open connections", 10000, 8, MILLION},
    {"address-connections", "N", "The most connections from one address", 256, 1, MILLION},
    {"timeout", "SECONDS", "For an idle connection, and for a request to arrive", 30, 1, 3600},
    {"address-rate", "N", "Requests a minute from one address; 0 for any", 6000, 0, MILLION},
    {"account-rate", "N", "Changes a minute by one account; 0 for any", 1200, 0, MILLION},
    {"trust-local", NULL, "Give this machine /metrics and no limits by address; not with a proxy"},
    {"limit-local", NULL, "Apply the limits by address to this machine, despite --trust-local"},
    {"checking-time", "SECONDS", "Processor time an hour for one account; 0 for any", 300, 0,
     86400},
    {"password-threads", "N", "Passwords hashed at once, at 64 MB each", 2, 1, 64},
    {"job-threads", "N", "Queued checks run at once; 0 leaves them to other servers", 2, 0, 256},
    {"job-lease", "SECONDS", "Until a dead server's checks pass to another", 10, 1, 3600},
    {0}};

const server_flag **flags_all(void) {
    const server_flag **all = NULL;
    for (const server_flag *flag = core_flags; flag->name; flag++) {
        arrput(all, flag);
    }
    for (int i = 0; server_areas[i]; i++) {
        for (const server_flag *flag = server_areas[i]->flags; flag && flag->name; flag++) {
            arrput(all, flag);
        }
    }
    return all;
}

static const server_flag *find_in(const server_flag *list, const char *name) {
    for (; list && list->name; list++) {
        if (text_equal(list->name, name)) {
            return list;
        }
    }
    return NULL;
}

static const server_flag *find(const char *name) {
    const server_flag *flag = find_in(core_flags, name);
    for (int i = 0; !flag && server_areas[i]; i++) {
        flag = find_in(server_areas[i]->flags, name);
    }
    return flag;
}

bool flags_set(server_flags *flags, const char *name, const char *value, reason *why) {
    struct given_flag given = {find(name), value ? value : ""};
    const server_flag *flag = given.flag;
    if (!flag) {
        return REFUSE(why, "There is no option --%s.", name);
    }
    if (flag->most && (!text_to_int(given.text, &given.number) || given.number < flag->least ||
                       given.number > flag->most)) {
        return REFUSE(why, "--%s must be a number from %" PRId64 " to %" PRId64 ", not %s.", name,
                      flag->least, flag->most, given.text);
    }
    if (flag->value && !*given.text) {
        return REFUSE(why, "--%s needs a value.", name);
    }
    arrput(flags->given, given);
    return true;
}

void flags_free(server_flags *flags) {
    arrfree(flags->given);
}

static const struct given_flag *last_given(const server_flags *flags, const char *name) {
    assert(find(name));
    for (int i = LENGTH(flags->given) - 1; i >= 0; i--) {
        if (text_equal(flags->given[i].flag->name, name)) {
            return &flags->given[i];
        }
    }
    return NULL;
}

int64_t flag_number(const server_flags *flags, const char *name) {
    const struct given_flag *given = last_given(flags, name);
    return given ? given->number : find(name)->usual;
}

bool flag_is_set(const server_flags *flags, const char *name) {
    return last_given(flags, name) != NULL;
}

const char *flag_text(const server_flags *flags, const char *name) {
    const struct given_flag *given = last_given(flags, name);
    return given ? given->text : NULL;
}

const char *flag_text_at(const server_flags *flags, const char *name, int index) {
    for (int i = 0; i < LENGTH(flags->given); i++) {
        if (text_equal(flags->given[i].flag->name, name) && index-- == 0) {
            return flags->given[i].text;
        }
    }
    return NULL;
}
