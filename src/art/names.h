/* What artists' names for files and frames say: the action, the frame's number, the cell size. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

/* A clip name that moves use, and the words that artists use for it. */
typedef struct {
  const char *name;
  const char *words; /* separated by spaces, the likeliest first */
  gboolean loops;
} RpClipRole;

/* Ends with an empty row. */
extern const RpClipRole rp_clip_roles[];

/* How well the clip called @name suits @role: 0 for not at all, and more for better. */
int rp_name_rate(const char *name, const RpClipRole *role);
/* Whether @name suits any role. */
gboolean rp_name_is_action(const char *name);
/* Whether @names are those of one figure's actions, and not of several figures. */
gboolean rp_names_are_actions(const GPtrArray *names);
/* Whether a file or folder called @name is a system's own, and no art. */
gboolean rp_name_is_hidden(const char *name);
/* Whether a clip called @name would be expected to loop. */
gboolean rp_name_loops(const char *name);

/* "walk.png" gives "walk". */
char *rp_name_drop_extension(const char *name);
/* The stem that the frames of one action share: "walk_07.png" gives "walk_". @number, which may be
 * NULL, receives the frame's number, or -1. */
char *rp_name_split_number(const char *name, int *number);
/* Orders names with the numbers in them as numbers, whatever the locale. */
int rp_name_compare(const char *a, const char *b);

/* The cell size in a name such as "run (32 x 32)", or zeros. */
RpPoint rp_name_find_size(const char *name);
/* The frame count in a name such as "run_strip8", or 0. */
int rp_name_find_count(const char *name);

/* Drops from @stem its size, its ordinal and the punctuation at its ends. */
char *rp_name_tidy(const char *stem);
/* Tidies, in place, the @stems that an array owns, less the folders and first words that tell none
 * of them apart. Some may end up empty. */
void rp_names_shorten(GPtrArray *stems);

G_END_DECLS
