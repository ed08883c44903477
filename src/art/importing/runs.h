/* Sorting named things into runs, whose names differ only by their number. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct RpRuns RpRuns;

RpRuns *rp_runs_new(void);
void rp_runs_free(RpRuns *runs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpRuns, rp_runs_free)

/* Files @item under @name. A name with no number is a run of its own. */
void rp_runs_add(RpRuns *runs, const char *name, int item);

/* Orders the runs by name, where they were in the order in which they began. */
void rp_runs_sort(RpRuns *runs);

guint rp_runs_count(const RpRuns *runs);
/* What the names of run @index share. A lone name keeps its number, unless that is 0. */
const char *rp_runs_get_stem(const RpRuns *runs, guint index);
/* A new array of its items, as ints, by their numbers. */
GArray *rp_runs_get_items(RpRuns *runs, guint index);

G_END_DECLS
