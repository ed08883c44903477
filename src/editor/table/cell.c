#include "editor/table/cell.h"

#include "editor/widgets/widget.h"

#define LINE_SPACING 2
#define METER_WIDTH 44
#define METER_HEIGHT 6
#define METER_GAP 6
#define LOW_METER 0.25

struct _RpCell {
  GtkWidget parent_instance;
  GtkListItem *item;
  guint column;

  guint n_lines;
  GPtrArray *lines;
  gboolean cut;
};

G_DEFINE_FINAL_TYPE(RpCell, rp_cell, GTK_TYPE_WIDGET)

GtkWidget *
rp_cell_new(GtkListItem *item, guint column)
{
  RpCell *self = g_object_new(RP_TYPE_CELL, NULL);

  self->item = item;
  self->column = column;

  return GTK_WIDGET(self);
}

guint
rp_cell_get_row(RpCell *self)
{
  return gtk_list_item_get_position(self->item);
}

guint
rp_cell_get_column(RpCell *self)
{
  return self->column;
}

void
rp_cell_set_height(RpCell *self, guint n_lines)
{
  if (self->n_lines != n_lines)
    gtk_widget_queue_resize(GTK_WIDGET(self));
  self->n_lines = n_lines;
}

static char *
join_lines(RpCell *self)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < self->lines->len; i++) {
    const RpLine *line = g_ptr_array_index(self->lines, i);

    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", line->text->str);
  }
  return g_string_free(text, FALSE);
}

static gboolean
shows_lines(RpCell *self, GPtrArray *lines)
{
  guint i = 0;

  while (i < MIN(lines->len, self->lines->len) &&
         rp_line_equal(g_ptr_array_index(lines, i), g_ptr_array_index(self->lines, i)))
    i++;
  return i == lines->len && i == self->lines->len;
}

void
rp_cell_set_lines(RpCell *self, GPtrArray *lines)
{
  gboolean same = shows_lines(self, lines);
  g_autofree char *text = NULL;

  g_ptr_array_unref(self->lines);
  self->lines = lines;
  if (same)
    return;
  text = join_lines(self);
  rp_widget_set_accessible_label(self, text);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

char *
rp_cell_dup_cut_text(RpCell *self)
{
  return self->cut ? join_lines(self) : NULL;
}

static int
get_line_height(RpCell *self)
{
  PangoContext *context = gtk_widget_get_pango_context(GTK_WIDGET(self));
  PangoFontMetrics *metrics = pango_context_get_metrics(context, NULL, NULL);
  int height = pango_font_metrics_get_ascent(metrics) + pango_font_metrics_get_descent(metrics);

  pango_font_metrics_unref(metrics);
  return PANGO_PIXELS_CEIL(height) + LINE_SPACING;
}

guint
rp_cell_find_line(RpCell *self, double y)
{
  return MIN((guint)MAX(y, 0) / get_line_height(self), MAX(self->lines->len, 1) - 1);
}

graphene_rect_t
rp_cell_get_line_bounds(RpCell *self, guint line)
{
  int height = get_line_height(self);

  line = MIN(line, MAX(self->lines->len, 1) - 1);
  return GRAPHENE_RECT_INIT(0, line * height, gtk_widget_get_width(GTK_WIDGET(self)), height);
}

static void
rp_cell_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                int *natural, int *minimum_baseline, int *natural_baseline)
{
  RpCell *self = RP_CELL(widget);

  /* A cell that asks for no height of its own fills that of its row. */
  if (orientation == GTK_ORIENTATION_VERTICAL && self->n_lines > 0)
    *minimum = *natural = (int)self->n_lines * get_line_height(self);
}

static void
snapshot_meter(GtkStyleContext *style, GtkSnapshot *snapshot, const graphene_rect_t *room,
               double value)
{
  graphene_rect_t bar = GRAPHENE_RECT_INIT(
      0, room->origin.y + (int)(room->size.height - METER_HEIGHT) / 2, METER_WIDTH, METER_HEIGHT);
  GdkRGBA color;

  gtk_style_context_get_color(style, &color);
  color.alpha = 0.15F;
  gtk_snapshot_append_color(snapshot, &color, &bar);
  gtk_style_context_lookup_color(style, value <= LOW_METER ? "error_color" : "success_color",
                                 &color);
  bar.size.width = value > 0 ? MAX(1, (int)(METER_WIDTH * MIN(value, 1))) : 0;
  gtk_snapshot_append_color(snapshot, &color, &bar);
}

static void
snapshot_line(RpCell *self, GtkSnapshot *snapshot, guint index)
{
  GtkStyleContext *style = gtk_widget_get_style_context(GTK_WIDGET(self));
  const RpLine *line = g_ptr_array_index(self->lines, index);
  graphene_rect_t room = rp_cell_get_line_bounds(self, index);
  int indent = line->has_meter ? METER_WIDTH + METER_GAP : 0;
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), line->text->str);

  if (line->has_meter)
    snapshot_meter(style, snapshot, &room, line->meter);
  pango_layout_set_attributes(layout, line->attributes);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_width(layout, MAX((int)room.size.width - indent, 1) * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment(layout, self->column == 0 ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
  gtk_snapshot_render_layout(snapshot, style, indent, room.origin.y + LINE_SPACING / 2.0, layout);
  self->cut |= pango_layout_is_ellipsized(layout);
}

static void
rp_cell_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpCell *self = RP_CELL(widget);

  self->cut = FALSE;
  for (guint i = 0; i < self->lines->len; i++)
    snapshot_line(self, snapshot, i);
}

static void
rp_cell_finalize(GObject *object)
{
  g_ptr_array_unref(RP_CELL(object)->lines);
  G_OBJECT_CLASS(rp_cell_parent_class)->finalize(object);
}

static void
rp_cell_class_init(RpCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_cell_finalize;
  widget_class->measure = rp_cell_measure;
  widget_class->snapshot = rp_cell_snapshot;
  gtk_widget_class_set_css_name(widget_class, "lines");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
rp_cell_init(RpCell *self)
{
  self->lines = g_ptr_array_new();
}
