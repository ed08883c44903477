/* What a row shows beside its text: icons in the margin, a bracket, and lines along its edges. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum {
  RP_MARK_PLAYING = 1 << 0,
  RP_MARK_MUTED = 1 << 1,
  RP_MARK_DIVIDED = 1 << 2,     /* it begins a group */
  RP_MARK_JOINS_ABOVE = 1 << 3, /* it starts together with the row above */
  RP_MARK_JOINS_BELOW = 1 << 4,
  RP_MARK_WARNING = 1 << 5,
  RP_MARK_ERROR = 1 << 6,
  RP_MARK_DROP_ABOVE = 1 << 7,
  RP_MARK_DROP_BELOW = 1 << 8,
} RpMarks;

/* The width of a margin that holds nothing but the marks. */
#define RP_MARKS_WIDTH 34

/* Draws @marks on @row, whose margin ends at @joint.x and whose first line is centred on
 * @joint.y. */
void rp_marks_snapshot(RpMarks marks, GtkWidget *row, graphene_point_t joint,
                       GtkSnapshot *snapshot);

/* Appends to @text what the icons among @marks mean, for screen readers. */
void rp_marks_describe(RpMarks marks, GString *text);

G_END_DECLS
