#include "factory/floor/groups.h"

#include "base/memory.h"

int *groups_new(int count) {
    int *leaders = NEW_ARRAY(int, count);
    for (int i = 0; i < count; i++) {
        leaders[i] = i;
    }
    return leaders;
}

int groups_leader(int *leaders, int member) {
    while (leaders[member] != member) {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    return member;
}

void groups_join(int *leaders, int a, int b) {
    a = groups_leader(leaders, a);
    b = groups_leader(leaders, b);
    leaders[MAX(a, b)] = MIN(a, b);
}

group_list groups_list(const int *keys, int count, int group_count) {
    group_list list = {group_count, NEW_ARRAY(int, group_count + 2), NEW_ARRAY(int, count)};
    for (int i = 0; i < count; i++) {
        list.first[keys[i] + 2]++;
    }
    for (int group = 0; group < group_count; group++) {
        list.first[group + 2] += list.first[group + 1];
    }
    // Filling a group moves its start, kept one place late until now, to the next group's.
    for (int i = 0; i < count; i++) {
        list.members[list.first[keys[i] + 1]++] = i;
    }
    return list;
}

void groups_list_free(group_list *list) {
    free(list->first);
    free(list->members);
}
