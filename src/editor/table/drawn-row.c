#include "editor/table/drawn-row.h"

#include "editor/table/line-painter.h"

#define ROW_PADDING 3
#define MUTED_ALPHA 0.55F
#define RULE_ALPHA 0.1F
#define RANGE_ALPHA 0.25F
#define CURSOR_WIDTH 2
#define CURSOR_RADIUS 4

struct _RpDrawnRow {
  GtkWidget parent_instance;
  GtkListItem *item;
  RpColumnHeader *header;
  gboolean is_ruled;

  guint n_lines;
  int line_height;
  GPtrArray *lines;
  RpMarks marks;
  int cursor;
  guint first_tinted;
  guint last_tinted;
};

G_DEFINE_FINAL_TYPE(RpDrawnRow, rp_drawn_row, GTK_TYPE_WIDGET)

GtkWidget *
rp_drawn_row_new(GtkListItem *item, RpColumnHeader *header, gboolean is_ruled)
{
  RpDrawnRow *self = g_object_new(RP_TYPE_DRAWN_ROW, NULL);

  self->item = item;
  self->header = g_object_ref(header);
  self->is_ruled = is_ruled;
  return GTK_WIDGET(self);
}

guint
rp_drawn_row_get_position(RpDrawnRow *self)
{
  return gtk_list_item_get_position(self->item);
}

/* Borrows a line of a cell, or returns NULL past the last. */
static const RpLine *
get_line(RpDrawnRow *self, guint column, guint index)
{
  guint n_lines = self->lines->len / rp_column_header_count(self->header);

  return index < n_lines ? g_ptr_array_index(self->lines, column * n_lines + index) : NULL;
}

char *
rp_drawn_row_dup_text(RpDrawnRow *self, guint column)
{
  GString *text = g_string_new(NULL);
  const RpLine *line;

  for (guint i = 0; (line = get_line(self, column, i)) != NULL; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", line->text->str);
  return g_strchomp(g_string_free(text, FALSE));
}

/* What screen readers say */

static void
append_cell(RpDrawnRow *self, guint column, gboolean even_if_empty, GString *speech)
{
  const char *title = rp_column_header_get_title(self->header, column);
  g_autofree char *text = rp_drawn_row_dup_text(self, column);

  if (*text != '\0' || even_if_empty)
    g_string_append_printf(speech, "%s%s%s%s", speech->len > 0 ? "; " : "", title,
                           *title != '\0' ? ": " : "", text);
}

/* The list view puts each row in a widget of its own, which takes the focus and so is what is
 * read. */
static void
tell_screen_readers(RpDrawnRow *self, GtkAccessibleProperty property, const GString *speech)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(self))), property,
                                 speech->str, -1);
}

static void
update_label(RpDrawnRow *self)
{
  g_autoptr(GString) speech = g_string_new(NULL);

  for (guint column = 0; column < rp_column_header_count(self->header); column++)
    append_cell(self, column, FALSE, speech);
  tell_screen_readers(self, GTK_ACCESSIBLE_PROPERTY_LABEL, speech);
}

static void
update_description(RpDrawnRow *self)
{
  g_autoptr(GString) speech = g_string_new(NULL);

  if (self->cursor >= 0)
    append_cell(self, self->cursor, TRUE, speech);
  rp_marks_describe(self->marks, speech);
  tell_screen_readers(self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, speech);
}

/* Contents */

void
rp_drawn_row_set_height(RpDrawnRow *self, guint n_lines, int line_height)
{
  if (self->n_lines != n_lines || self->line_height != line_height)
    gtk_widget_queue_resize(GTK_WIDGET(self));
  self->n_lines = n_lines;
  self->line_height = line_height;
}

static gboolean
shows_lines(RpDrawnRow *self, GPtrArray *lines)
{
  guint i = 0;

  while (i < MIN(lines->len, self->lines->len) &&
         rp_line_equal(g_ptr_array_index(lines, i), g_ptr_array_index(self->lines, i)))
    i++;
  return i == lines->len && i == self->lines->len;
}

void
rp_drawn_row_set_lines(RpDrawnRow *self, GPtrArray *lines)
{
  gboolean is_same = shows_lines(self, lines);

  g_ptr_array_unref(self->lines);
  self->lines = lines;
  if (is_same)
    return;
  update_label(self);
  if (self->cursor >= 0)
    update_description(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

RpMarks
rp_drawn_row_get_marks(RpDrawnRow *self)
{
  return self->marks;
}

void
rp_drawn_row_set_marks(RpDrawnRow *self, RpMarks marks)
{
  if (self->marks == marks)
    return;
  self->marks = marks;
  update_description(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
rp_drawn_row_set_cursor(RpDrawnRow *self, int column)
{
  if (self->cursor == column)
    return;
  self->cursor = column;
  update_description(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
rp_drawn_row_set_range(RpDrawnRow *self, guint first, guint last)
{
  if (self->first_tinted != first || self->last_tinted != last)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->first_tinted = first;
  self->last_tinted = last;
}

/* Geometry */

guint
rp_drawn_row_find_value(RpDrawnRow *self, guint column, double x, double y)
{
  guint index = MIN((guint)MAX(y - ROW_PADDING, 0) / self->line_height, self->n_lines - 1);
  const RpLine *line = get_line(self, column, index);

  if (line == NULL || line->values == NULL)
    return index;
  return rp_line_find_value(line, GTK_WIDGET(self),
                            x - rp_drawn_row_get_bounds(self, column, index).origin.x);
}

graphene_rect_t
rp_drawn_row_get_bounds(RpDrawnRow *self, guint column, guint line)
{
  RpColumnSpan span = rp_column_header_get_span(self->header, column);

  return GRAPHENE_RECT_INIT(span.x + RP_COLUMN_PADDING,
                            ROW_PADDING + MIN(line, self->n_lines - 1) * self->line_height,
                            MAX(span.width - 2 * RP_COLUMN_PADDING, 0), self->line_height);
}

gboolean
rp_drawn_row_is_cut(RpDrawnRow *self, guint column)
{
  float room = rp_drawn_row_get_bounds(self, column, 0).size.width;
  const RpLine *line;

  for (guint i = 0; (line = get_line(self, column, i)) != NULL; i++) {
    if ((float)rp_line_measure(line, GTK_WIDGET(self)) > room)
      return TRUE;
  }
  return FALSE;
}

static void
rp_drawn_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  RpDrawnRow *self = RP_DRAWN_ROW(widget);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? rp_column_header_get_least_width(self->header)
                            : (int)self->n_lines * self->line_height + 2 * ROW_PADDING;
}

/* Drawing */

static void
snapshot_rules(RpDrawnRow *self, RpColumnSpan span, GtkSnapshot *snapshot)
{
  int height = gtk_widget_get_height(GTK_WIDGET(self));
  GdkRGBA color;

  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &color);
  color.alpha = RULE_ALPHA;
  gtk_snapshot_append_color(snapshot, &color,
                            &GRAPHENE_RECT_INIT(span.x + span.width - 1, 0, 1, height - 1));
  gtk_snapshot_append_color(snapshot, &color,
                            &GRAPHENE_RECT_INIT(span.x, height - 1, span.width, 1));
}

static void
snapshot_cursor(RpDrawnRow *self, RpColumnSpan span, GtkSnapshot *snapshot)
{
  static const float widths[] = { CURSOR_WIDTH, CURSOR_WIDTH, CURSOR_WIDTH, CURSOR_WIDTH };
  GskRoundedRect frame;
  GdkRGBA color;

  gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(self)), "accent_color",
                                 &color);
  gsk_rounded_rect_init_from_rect(
      &frame, &GRAPHENE_RECT_INIT(span.x, 0, span.width, gtk_widget_get_height(GTK_WIDGET(self))),
      CURSOR_RADIUS);
  gtk_snapshot_append_border(snapshot, &frame, widths, (GdkRGBA[]){ color, color, color, color });
}

static void
snapshot_tint(RpDrawnRow *self, RpColumnSpan span, GtkSnapshot *snapshot)
{
  GdkRGBA color;

  gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(self)), "accent_bg_color",
                                 &color);
  color.alpha = RANGE_ALPHA;
  gtk_snapshot_append_color(
      snapshot, &color,
      &GRAPHENE_RECT_INIT(span.x, 0, span.width, gtk_widget_get_height(GTK_WIDGET(self))));
}

static void
snapshot_cell(RpDrawnRow *self, guint column, const GdkRGBA *ink, GtkSnapshot *snapshot)
{
  RpColumnSpan span = rp_column_header_get_span(self->header, column);
  RpColumnSpan cover = rp_column_header_get_cover(self->header, column);
  int left = MAX(span.x, cover.x + cover.width);
  const RpLine *line;

  if (left >= span.x + span.width)
    return;
  if (left > span.x)
    gtk_snapshot_push_clip(snapshot, &GRAPHENE_RECT_INIT(left, 0, span.width,
                                                         gtk_widget_get_height(GTK_WIDGET(self))));
  if (column > 0 && column >= self->first_tinted && column <= self->last_tinted)
    snapshot_tint(self, span, snapshot);
  if (self->is_ruled && column > 0)
    snapshot_rules(self, span, snapshot);
  for (guint i = 0; (line = get_line(self, column, i)) != NULL; i++) {
    graphene_rect_t room = rp_drawn_row_get_bounds(self, column, i);

    rp_line_snapshot(line, GTK_WIDGET(self), &room,
                     column == 0 ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT, ink, snapshot);
  }
  if (self->cursor == (int)column)
    snapshot_cursor(self, span, snapshot);
  if (left > span.x)
    gtk_snapshot_pop(snapshot);
}

static void
rp_drawn_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpDrawnRow *self = RP_DRAWN_ROW(widget);
  int middle = ROW_PADDING + self->line_height / 2;
  RpColumnSpan margin = rp_column_header_get_span(self->header, 0);
  GdkRGBA ink;

  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
  if (self->marks & RP_MARK_MUTED)
    ink.alpha *= MUTED_ALPHA;
  for (guint column = 0; column < rp_column_header_count(self->header); column++)
    snapshot_cell(self, column, &ink, snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(margin.x, 0));
  rp_marks_snapshot(self->marks, widget, GRAPHENE_POINT_INIT(margin.width, middle), snapshot);
}

static void
rp_drawn_row_finalize(GObject *object)
{
  RpDrawnRow *self = RP_DRAWN_ROW(object);

  g_ptr_array_unref(self->lines);
  g_object_unref(self->header);
  G_OBJECT_CLASS(rp_drawn_row_parent_class)->finalize(object);
}

static void
rp_drawn_row_class_init(RpDrawnRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_drawn_row_finalize;
  widget_class->measure = rp_drawn_row_measure;
  widget_class->snapshot = rp_drawn_row_snapshot;
  gtk_widget_class_set_css_name(widget_class, "cells");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rp_drawn_row_init(RpDrawnRow *self)
{
  self->n_lines = 1;
  self->line_height = 1;
  self->lines = g_ptr_array_new();
  self->cursor = -1;
}
