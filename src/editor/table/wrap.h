/* Breaking a condition or a summary into the lines of a cell. It goes by characters, so that the
 * height of a row is known without laying out its text. */
#pragma once

#include "editor/table/line.h"

G_BEGIN_DECLS

/* The new lines of @condition, at most @most_lines; the last takes all that is left. A short one
 * stays whole. A long one breaks before each && and ||, and at a space where a line is full. */
GStrv rp_wrap_condition(const char *condition, guint most_lines);

/* Breaks @summary between its values or words into at most @most_lines of @room narrow characters,
 * crops it to the one at @index, which is empty past the last, and returns how many there are. */
guint rp_wrap_summary(RpLine *summary, guint room, guint most_lines, guint index);

G_END_DECLS
