#include "base/array.h"
#include "factory/analysis/trials.h"
#include "factory/floor/effects.h"

// In a smaller cluster, running the sections would save less than finding them costs.
enum { LEAST_PARTS = 100 };

bool section_may_end_at(const design_study *study, int part) {
    return draft_type(&study->draft, part)->kind == PART_BELT &&
           !study->result->parts[part].rates && study->findings[part].stuck == NO_ID;
}

bool section_ends_at(const design_study *study, int part) {
    return wiring_output_count(&study->wiring, part) == 1 &&
           study->findings[wiring_output(&study->wiring, part, 0)->to].section !=
               study->findings[part].section;
}

// Otherwise its parts share something: a rule's effects, a cap or a railway.
static bool is_joined_only_by_belts(const design_study *study, const cluster *group) {
    bool plain =
        !study->draft.rules.count && !group->caps.power_capped && !group->caps.supply_count;
    for (int i = 0; plain && i < group->count; i++) {
        part_kind kind = draft_type(&study->draft, group->members[i])->kind;
        // An entrance with no exit might find one, were the parts between them left out.
        bool seeks =
            kind == PART_TUNNEL_IN && !wiring_output_count(&study->wiring, group->members[i]);
        plain = !part_kind_is_rail(kind) && kind != PART_GENERATOR && !seeks;
    }
    return plain;
}

static void join(const design_study *study, const cluster *group, int *leaders, int member,
                 int other) {
    int part = group->members[member];
    if (other != NO_ID && study->findings[other].cluster == study->findings[part].cluster &&
        !(section_may_end_at(study, part) && section_may_end_at(study, other))) {
        groups_join(leaders, member, cluster_member_number(group, other));
    }
}

// Parts that only touch are kept together too, since a fix might wire them up.
static int *join_sections(const design_study *study, const cluster *group) {
    int *leaders = groups_new(group->count);
    for (int member = 0; member < group->count; member++) {
        int part = group->members[member];
        for (int edge = 0; edge < part_edge_count(draft_type(&study->draft, part)); edge++) {
            join(study, group, leaders, member, draft_neighbor(&study->draft, part, edge));
        }
        for (int i = 0; i < wiring_output_count(&study->wiring, part); i++) {
            join(study, group, leaders, member, wiring_output(&study->wiring, part, i)->to);
        }
    }
    // A belt that is left by itself goes with the part that it leads to.
    int *sizes = NEW_ARRAY(int, group->count);
    for (int member = 0; member < group->count; member++) {
        sizes[groups_leader(leaders, member)]++;
    }
    for (int member = 0; member < group->count; member++) {
        int part = group->members[member];
        if (sizes[member] == 1 && wiring_output_count(&study->wiring, part)) {
            int next = wiring_output(&study->wiring, part, 0)->to;
            groups_join(leaders, member, cluster_member_number(group, next));
        }
    }
    free(sizes);
    return leaders;
}

cluster_section *sections_find(const design_study *study, const cluster *group) {
    if (group->count < LEAST_PARTS || !is_joined_only_by_belts(study, group)) {
        return NULL;
    }
    int *leaders = join_sections(study, group), *numbers = NEW_ARRAY(int, group->count);
    cluster_section *sections = NULL;
    for (int member = 0; member < group->count; member++) {
        int leader = groups_leader(leaders, member);
        if (leader == member) {
            numbers[leader] = LENGTH(sections);
            arrput(sections, (cluster_section){0});
        }
        assert(sections);
        arrput(sections[numbers[leader]].members, group->members[member]);
    }
    free(leaders);
    free(numbers);
    if (LENGTH(sections) == 1) {
        sections_free(sections);
        return NULL;
    }
    return sections;
}

void sections_free(cluster_section *sections) {
    EACH(section, sections) {
        EACH(trial, section->tried) {
            arrfree(trial->fixes);
            arrfree(trial->outcome.delivered);
        }
        arrfree(section->tried);
        arrfree(section->members);
    }
    arrfree(sections);
}
