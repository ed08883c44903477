/* Breaking a condition into the lines of a cell. It goes by characters, so that the
 * height of a row is known without laying out its text. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The new lines of @condition, at most @most_lines; the last takes all that is left. A short one
 * stays whole. A long one breaks before each && and ||, and at a space where a line is full. */
GStrv rp_wrap_condition(const char *condition, guint most_lines);

G_END_DECLS
