#include "editor/table/column-header.h"

#include <math.h>

#define GRIP_REACH 4 /* how near a border the pointer takes hold of it */
#define LEAST_DRAGGED_WIDTH 24

typedef struct {
  GtkWidget *title; /* hidden along with its column */
  int least;
  RpSizing sizing;
  int dragged;    /* the width that the user gave it, or 0 */
  int text_width; /* as last measured */
  int wanted;
  RpColumnSpan span;
} Column;

struct _RpColumnHeader {
  GtkWidget parent_instance;
  GArray *columns;
  GtkAdjustment *scroll;
  int scrolled; /* as last laid out */
  RpMeasureColumn measure;
  gpointer data;
  gboolean is_measured;
  guint n_pinned;
  int held; /* the column whose border is being dragged, or -1 */
};

G_DEFINE_FINAL_TYPE(RpColumnHeader, rp_column_header, GTK_TYPE_WIDGET)

static guint resized_signal;
static guint moved_signal;
static guint clicked_signal;

static Column *
get_column(RpColumnHeader *self, guint index)
{
  return &g_array_index(self->columns, Column, index);
}

static void
announce_resize(RpColumnHeader *self)
{
  rp_column_header_refit(self);
  g_signal_emit(self, resized_signal, 0);
}

void
rp_column_header_add(RpColumnHeader *self, const char *title, int width, RpSizing sizing)
{
  Column column = { g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_END, NULL),
                    width, sizing };

  gtk_widget_set_parent(column.title, GTK_WIDGET(self));
  g_array_append_val(self->columns, column);
  announce_resize(self);
}

void
rp_column_header_truncate(RpColumnHeader *self, guint count)
{
  self->held = -1;
  g_array_set_size(self->columns, count);
  announce_resize(self);
}

guint
rp_column_header_count(RpColumnHeader *self)
{
  return self->columns->len;
}

void
rp_column_header_set_width(RpColumnHeader *self, guint column, int width)
{
  if (get_column(self, column)->least == width)
    return;
  get_column(self, column)->least = width;
  announce_resize(self);
}

void
rp_column_header_set_title(RpColumnHeader *self, guint column, const char *title)
{
  gtk_label_set_label(GTK_LABEL(get_column(self, column)->title), title);
}

const char *
rp_column_header_get_title(RpColumnHeader *self, guint column)
{
  return gtk_label_get_label(GTK_LABEL(get_column(self, column)->title));
}

void
rp_column_header_set_shown(RpColumnHeader *self, guint column, gboolean shown)
{
  if (rp_column_header_is_shown(self, column) == shown)
    return;
  gtk_widget_set_visible(get_column(self, column)->title, shown);
  announce_resize(self);
}

gboolean
rp_column_header_is_shown(RpColumnHeader *self, guint column)
{
  return gtk_widget_get_visible(get_column(self, column)->title);
}

void
rp_column_header_refit(RpColumnHeader *self)
{
  self->is_measured = FALSE;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static int
get_least_width(const Column *column)
{
  if (!gtk_widget_get_visible(column->title))
    return 0;
  return column->dragged > 0 ? column->dragged : column->least;
}

int
rp_column_header_get_least_width(RpColumnHeader *self)
{
  int width = 0;

  for (guint i = 0; i < self->columns->len; i++)
    width += get_least_width(get_column(self, i));
  return width;
}

RpColumnSpan
rp_column_header_get_span(RpColumnHeader *self, guint column)
{
  RpColumnSpan span = get_column(self, column)->span;

  span.x += column < self->n_pinned ? self->scrolled : 0;
  return span;
}

void
rp_column_header_pin(RpColumnHeader *self, guint count)
{
  self->n_pinned = count;
  announce_resize(self);
}

RpColumnSpan
rp_column_header_get_cover(RpColumnHeader *self, guint column)
{
  return (RpColumnSpan){ self->scrolled,
                         column >= self->n_pinned ? get_column(self, self->n_pinned)->span.x : 0 };
}

int
rp_column_header_get_scroll(RpColumnHeader *self)
{
  return (int)gtk_adjustment_get_value(self->scroll);
}

guint
rp_column_header_find(RpColumnHeader *self, double x)
{
  guint found = 0;

  for (guint i = 0; i < self->columns->len; i++) {
    RpColumnSpan span = rp_column_header_get_span(self, i);
    RpColumnSpan cover = rp_column_header_get_cover(self, i);

    if (span.width > 0 && span.x <= x && (cover.width == 0 || cover.x + cover.width <= x))
      found = i;
  }
  return found;
}

/* Laying out */

static gboolean
can_grow(const Column *column)
{
  return gtk_widget_get_visible(column->title) && column->dragged == 0;
}

static void
find_wanted_width(RpColumnHeader *self, guint index)
{
  Column *column = get_column(self, index);

  if (!self->is_measured &&
      (column->sizing == RP_SIZING_FIT || column->sizing == RP_SIZING_EXPAND) && can_grow(column))
    column->text_width = self->measure(index, self->data) + 2 * RP_COLUMN_PADDING;
  gtk_widget_measure(column->title, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &column->wanted, NULL,
                     NULL);
  column->wanted = MAX(column->wanted, column->text_width);
}

/* Hands out @spare pixels in turn to the columns that @may_take one, evening out what each has over
 * its least width. So no column moves for a longer text while its share has room for that. */
static int
share_out(RpColumnHeader *self, int spare, gboolean (*may_take)(const Column *column))
{
  for (; spare > 0; spare--) {
    Column *poorest = NULL;

    for (guint i = 0; i < self->columns->len; i++) {
      Column *column = get_column(self, i);

      if (may_take(column) && can_grow(column) &&
          (poorest == NULL ||
           column->span.width - column->least < poorest->span.width - poorest->least))
        poorest = column;
    }
    if (poorest == NULL)
      break;
    poorest->span.width++;
  }
  return spare;
}

static gboolean
is_cramped(const Column *column)
{
  return column->span.width < column->wanted;
}

static gboolean
is_cramped_and_narrow(const Column *column)
{
  return is_cramped(column) && column->sizing != RP_SIZING_EXPAND;
}

static gboolean
expands(const Column *column)
{
  return column->sizing == RP_SIZING_EXPAND || column->sizing == RP_SIZING_SHARE;
}

static void
choose_widths(RpColumnHeader *self, int width)
{
  int spare = width - rp_column_header_get_least_width(self);

  for (guint i = 0; i < self->columns->len; i++) {
    get_column(self, i)->span.width = get_least_width(get_column(self, i));
    find_wanted_width(self, i);
  }
  self->is_measured = TRUE;
  spare = share_out(self, spare, is_cramped_and_narrow);
  spare = share_out(self, spare, is_cramped);
  share_out(self, spare, expands);
}

static void
rp_column_header_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  RpColumnHeader *self = RP_COLUMN_HEADER(widget);
  g_autoptr(GArray) before = g_array_copy(self->columns);
  int scrolled = rp_column_header_get_scroll(self);
  gboolean has_moved = scrolled != self->scrolled;
  int x = 0;

  self->scrolled = scrolled;
  choose_widths(self, width);
  for (guint i = 0; i < self->columns->len; i++) {
    Column *column = get_column(self, i);

    column->span.x = x;
    x += column->span.width;
    has_moved |= column->span.width != g_array_index(before, Column, i).span.width;
    if (gtk_widget_get_visible(column->title))
      gtk_widget_size_allocate(column->title,
                               &(GtkAllocation){ rp_column_header_get_span(self, i).x - scrolled, 0,
                                                 column->span.width, height },
                               -1);
  }
  if (has_moved)
    g_signal_emit(self, moved_signal, 0);
}

static void
rp_column_header_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpColumnHeader *self = RP_COLUMN_HEADER(widget);

  for (guint i = 0; i < self->columns->len; i++) {
    gtk_snapshot_push_clip(snapshot, &GRAPHENE_RECT_INIT(rp_column_header_get_cover(self, i).width,
                                                         0, gtk_widget_get_width(widget),
                                                         gtk_widget_get_height(widget)));
    gtk_widget_snapshot_child(widget, get_column(self, i)->title, snapshot);
    gtk_snapshot_pop(snapshot);
  }
}

static void
rp_column_header_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  for (GtkWidget *title = gtk_widget_get_first_child(widget); title != NULL;
       title = gtk_widget_get_next_sibling(title)) {
    int height;

    gtk_widget_measure(title, orientation, -1, NULL, &height, NULL, NULL);
    *minimum = *natural = MAX(*natural, height);
  }
}

/* Dragging borders */

/* The column whose right border is at @x of the header, or -1. That of the margin stays put. */
static int
find_border(RpColumnHeader *self, double x)
{
  double along = x + gtk_adjustment_get_value(self->scroll);
  guint column = rp_column_header_find(self, along - GRIP_REACH);
  RpColumnSpan span = rp_column_header_get_span(self, column);

  return column > 0 && fabs(span.x + span.width - along) <= GRIP_REACH ? (int)column : -1;
}

static void
on_motion(RpColumnHeader *self, double x)
{
  gtk_widget_set_cursor_from_name(
      GTK_WIDGET(self), self->held >= 0 || find_border(self, x) >= 0 ? "col-resize" : NULL);
}

static void
on_drag_begin(RpColumnHeader *self, double x)
{
  self->held = find_border(self, x);
}

static void
on_drag_update(RpColumnHeader *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;

  if (self->held < 0 || dx == 0)
    return;
  gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
  /* The columns to the left keep their widths, so that the border stays under the pointer. */
  for (int i = 1; i < self->held; i++)
    get_column(self, i)->dragged = get_column(self, i)->span.width;
  gtk_gesture_drag_get_start_point(drag, &x, NULL);
  x += dx + gtk_adjustment_get_value(self->scroll) - rp_column_header_get_span(self, self->held).x;
  get_column(self, self->held)->dragged = MAX((int)x, LEAST_DRAGGED_WIDTH);
  announce_resize(self);
}

static void
on_drag_end(RpColumnHeader *self)
{
  self->held = -1;
}

/* A double click gives the widths back to the header. */
static void
on_pressed(RpColumnHeader *self, int n_presses)
{
  if (n_presses != 2)
    return;
  for (guint i = 0; i < self->columns->len; i++)
    get_column(self, i)->dragged = 0;
  announce_resize(self);
}

static void
on_released(RpColumnHeader *self, int n_presses, double x)
{
  if (n_presses > 0 && find_border(self, x) < 0)
    g_signal_emit(self, clicked_signal, 0,
                  rp_column_header_find(self, x + rp_column_header_get_scroll(self)));
}

/* The list may scroll as it is laid out, when it is too late to ask for that for the header. */
static void
on_scrolled(GtkWidget *self)
{
  if (gtk_widget_get_width(self) > 0)
    rp_column_header_size_allocate(self, gtk_widget_get_width(self), gtk_widget_get_height(self),
                                   -1);
  gtk_widget_queue_draw(self);
}

RpColumnHeader *
rp_column_header_new(GtkAdjustment *scroll, RpMeasureColumn measure, gpointer data)
{
  RpColumnHeader *self = g_object_new(RP_TYPE_COLUMN_HEADER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->scroll = g_object_ref(scroll);
  self->measure = measure;
  self->data = data;
  g_signal_connect_object(scroll, "value-changed", G_CALLBACK(on_scrolled), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void
rp_column_header_finalize(GObject *object)
{
  RpColumnHeader *self = RP_COLUMN_HEADER(object);

  g_array_unref(self->columns);
  g_object_unref(self->scroll);
  G_OBJECT_CLASS(rp_column_header_parent_class)->finalize(object);
}

static void
rp_column_header_dispose(GObject *object)
{
  g_array_set_size(RP_COLUMN_HEADER(object)->columns, 0);
  G_OBJECT_CLASS(rp_column_header_parent_class)->dispose(object);
}

static void
rp_column_header_class_init(RpColumnHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_column_header_dispose;
  G_OBJECT_CLASS(klass)->finalize = rp_column_header_finalize;
  widget_class->measure = rp_column_header_measure;
  widget_class->size_allocate = rp_column_header_size_allocate;
  widget_class->snapshot = rp_column_header_snapshot;
  gtk_widget_class_set_css_name(widget_class, "titles");
  resized_signal = g_signal_new("resized", RP_TYPE_COLUMN_HEADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new("moved", RP_TYPE_COLUMN_HEADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
  clicked_signal = g_signal_new("clicked", RP_TYPE_COLUMN_HEADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
clear_column(gpointer column)
{
  gtk_widget_unparent(((Column *)column)->title);
}

static void
rp_column_header_init(RpColumnHeader *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkGesture *click = gtk_gesture_click_new();

  self->columns = g_array_new(FALSE, FALSE, sizeof(Column));
  g_array_set_clear_func(self->columns, clear_column);
  self->held = -1;
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
