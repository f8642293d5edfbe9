// Systems. The first generation has only locations, each a star or a planet; the second has
// celestials in numbered orbits, and locations on them.
#include "packtools/importer.h"

#include "base/text.h"

enum { FIRST_RADIUS = 400, MAX_ORBIT = 1000, WIDEST_STEP = 10000, MAX_RADIUS = 1000000 };

static bool base_has_body(const content *base, const char *system, const char *name) {
    for (body_id id = 0; id < base->body_count; id++) {
        if (text_same_name(base->systems[base->bodies[id].system].name, system) &&
            text_same_name(base->bodies[id].name, name)) {
            return true;
        }
    }
    return false;
}

static const yaml_node *radius_of_orbit(importer *in, int64_t orbit, file_place place) {
    int64_t radius = orbit ? FIRST_RADIUS : 0;
    for (int64_t i = 1; i < orbit; i++) {
        radius = MIN(radius + MIN(radius * 3 / 5, WIDEST_STEP), MAX_RADIUS);
    }
    return draft_text(in->pool, place, "%" PRId64 ".%03" PRId64, radius / 1000, radius % 1000);
}

// `planet` is an earlier body in the same orbit, or NULL.
static yaml_node *add_body(importer *in, yaml_node *system, yaml_node *planet,
                           const yaml_node *name, int64_t orbit) {
    yaml_node *body = planet ? importer_entry(in, planet, "moon", "name", name)
                             : importer_entry(in, system, "planetoid", "name", name);
    if (planet) {
        importer_assume(in, ASSUMED_MOON, name->text);
    }
    if (base_has_body(in->base, yaml_get(system, "name")->text, name->text)) {
        importer_assume(in, ASSUMED_KNOWN_ORBIT, name->text);
    } else if (!planet && orbit) {
        draft_set(in->pool, body, "orbit_radius", radius_of_orbit(in, orbit, name->place));
        importer_assume(in, ASSUMED_NEW_ORBIT, name->text);
    }
    return body;
}

static bool is_star(const yaml_node *entry_node) {
    const yaml_node *type = yaml_get(entry_node, "type");
    return type && text_same_name(type->text, "star");
}

static int64_t orbit_of(importer *in, const yaml_node *celestial, int64_t position) {
    const yaml_node *given = yaml_get(celestial, "orbit");
    int64_t orbit = is_star(celestial) ? 0 : position;
    reason why;
    if (given && !yaml_whole_number(given, &orbit, &why)) {
        REPORT(in, given, "orbit: %s", why.text);
    } else if (given && (orbit < 0 || orbit > MAX_ORBIT)) {
        REPORT(in, given, "orbit: Must be from 0 to %d, not %s.", MAX_ORBIT, given->text);
    }
    return CLAMP_TO(orbit, 0, MAX_ORBIT);
}

// The other generation may have listed a moon as a planet, or will.
static yaml_node *listed_body(const yaml_node *system, const yaml_node *name) {
    const yaml_node *planets = yaml_get(system, "planetoid");
    yaml_node *found = draft_find(planets, "name", name->text);
    for (int i = 0; !found && i < loader_list_length(planets); i++) {
        found = draft_find(yaml_get(planets->items[i], "moon"), "name", name->text);
    }
    return found && found->place.path != name->place.path ? found : NULL;
}

static void read_celestials(importer *in, yaml_node *system, const yaml_node *source) {
    const yaml_node **celestials =
        importer_entries(in, source, "celestials", "name", "name|orbit|type");
    yaml_node **in_orbit = ARENA_ARRAY(in->pool, yaml_node *, celestials ? MAX_ORBIT + 1 : 0);
    for (int i = 0; i < LENGTH(celestials); i++) {
        const yaml_node *name = yaml_get(celestials[i], "name");
        int64_t orbit = orbit_of(in, celestials[i], i + 1);
        yaml_node *body = listed_body(system, name);
        body = body ? body : add_body(in, system, orbit ? in_orbit[orbit] : NULL, name, orbit);
        draft_set(in->pool, body, "type", yaml_get(celestials[i], "type"));
        in_orbit[orbit] = in_orbit[orbit] ? in_orbit[orbit] : body;
    }
    arrfree(celestials);
}

static void read_locations(importer *in, yaml_node *system, const yaml_node *source) {
    const yaml_node **locations =
        importer_entries(in, source, "location|locations", "name", "name|type|celestial");
    int planets = 0;
    for (int i = 0; i < LENGTH(locations); i++) {
        const yaml_node *name = yaml_get(locations[i], "name");
        const yaml_node *type = yaml_get(locations[i], "type");
        yaml_node *location = importer_entry(in, system, "location", "name", name);
        bool star = is_star(locations[i]);
        if (!star && !(type && text_same_name(type->text, "planet"))) {
            draft_set(in->pool, location, "type", type);
            draft_set(in->pool, location, "place", yaml_get(locations[i], "celestial"));
            continue;
        }
        planets += !star;
        yaml_node *body = listed_body(system, name);
        body = body ? body : add_body(in, system, NULL, name, star ? 0 : planets);
        draft_set(in->pool, location, "place", name);
        if (star) {
            draft_set(in->pool, body, "type", type);
            draft_set(in->pool, location, "type", draft_text(in->pool, name->place, "orbital"));
            importer_assume(in, ASSUMED_STAR_PORT, name->text);
        }
    }
    arrfree(locations);
}

void importer_read_space(importer *in, const yaml_node *file) {
    const yaml_node **systems = importer_entries(in, file, "system|systems", "name",
                                                 "name|celestials|location|locations|commodities");
    for (int i = 0; i < LENGTH(systems); i++) {
        yaml_node *system =
            importer_entry(in, in->pack, "system", "name", yaml_get(systems[i], "name"));
        read_celestials(in, system, systems[i]);
        read_locations(in, system, systems[i]);
    }
    arrfree(systems);
}
