/* Where a path really leads, through symbolic links in any of its parts. All of this blocks. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Returns @file, which need not exist, by a path that passes through no link. */
GFile *rp_links_resolve(GFile *file);

/* Whether two paths lead to one place. */
gboolean rp_links_meet(GFile *a, GFile *b);

/* The places at which a change changes what @path holds: each link on the way, and last the file
 * itself. */
GStrv rp_links_trace(const char *path);

G_END_DECLS
