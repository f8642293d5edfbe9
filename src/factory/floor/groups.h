// Gathering numbered things into groups, by joining them two at a time.
#pragma once

#include "base/base.h"

// Each thing alone. The caller frees it.
int *groups_new(int count);
void groups_join(int *leaders, int a, int b);
// The lowest member of its group.
int groups_leader(int *leaders, int member);

typedef struct {
    int count;
    int *first;   // by group, into `members`; and one more at the end
    int *members; // rising within each group
} group_list;

// Lists the things by `keys`, each of which is a group's number.
group_list groups_list(const int *keys, int count, int group_count);
void groups_list_free(group_list *list);
