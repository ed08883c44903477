/* Dragging things and sounds out of the sidebar, and dropping things into its folders. */
#include <glib/gi18n.h>

#include "editor/sidebar/sidebar-private.h"
#include "editor/sidebar/sidebar-row.h"
#include "editor/widgets/dragged-things.h"

#define SCROLL_ZONE 36   /* how near an edge the pointer scrolls the list */
#define SCROLL_SPEED 0.5 /* pixels a frame, for each pixel within that zone */

static GtkWidget *
pick_row(RpSidebar *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick(self->list, x, y, GTK_PICK_DEFAULT);

  return picked != NULL ? gtk_widget_get_ancestor(picked, RP_TYPE_SIDEBAR_ROW) : NULL;
}

static const char *
get_path(GtkWidget *row)
{
  return row != NULL ? rp_sidebar_row_get_path(RP_SIDEBAR_ROW(row)) : RP_OUTLINE_SETTINGS;
}

/* Dragging */

/* A selected row brings along the others of its section. */
static GStrv
list_names(RpSidebar *self, const char *row)
{
  RpRowKind kind = rp_outline_get_kind(row);
  g_auto(GStrv) selected = rp_sidebar_list_selected(self, kind);
  const char *const *rows = (const char *const *)selected;
  const char *const only[] = { row, NULL };
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  for (rows = g_strv_contains(rows, row) ? rows : only; *rows != NULL; rows++) {
    g_autofree char *name = kind == RP_ROW_SOUND ? g_strdup(*rows + 1) : rp_path_get_leaf(*rows);

    if (rp_outline_get_section(*rows) == rp_outline_get_section(row))
      g_strv_builder_add(names, name);
  }
  return g_strv_builder_end(names);
}

static GdkContentProvider *
on_prepare(RpSidebar *self, double x, double y)
{
  const char *row = get_path(pick_row(self, x, y));
  RpRowKind kind = rp_outline_get_kind(row);
  g_auto(GStrv) names = NULL;

  if (kind != RP_ROW_THING && kind != RP_ROW_SOUND)
    return NULL;
  names = list_names(self, row);
  return gdk_content_provider_new_typed(
      RP_TYPE_DRAGGED_THINGS,
      &(RpDraggedThings){
          self->session,
          kind == RP_ROW_SOUND ? RP_OUTLINE_SOUNDS : rp_outline_get_section(row)->key, names });
}

static void
on_drag_begin(GtkDragSource *source, GdkDrag *drag)
{
  g_auto(GValue) value = G_VALUE_INIT;
  g_autofree char *several = NULL;
  GStrv names;
  guint count;

  gdk_content_provider_get_value(gdk_drag_get_content(drag),
                                 g_value_init(&value, RP_TYPE_DRAGGED_THINGS), NULL);
  names = ((const RpDraggedThings *)g_value_get_boxed(&value))->names;
  count = g_strv_length(names);
  several = g_strdup_printf(ngettext("%u item", "%u items", count), count);
  gtk_drag_icon_set_child(GTK_DRAG_ICON(gtk_drag_icon_get_for_drag(drag)),
                          g_object_new(GTK_TYPE_LABEL, "label", count > 1 ? several : names[0],
                                       "css-classes", (const char *[]){ "dragged-things", NULL },
                                       NULL));
  gdk_drag_set_hotspot(drag, -12, -8);
}

/* Dropping */

static void
mark_row(RpSidebar *self, GtkWidget *row)
{
  if (self->drop_row != NULL)
    gtk_widget_remove_css_class(self->drop_row, "takes-drop");
  g_set_weak_pointer(&self->drop_row, row);
  if (row != NULL)
    gtk_widget_add_css_class(row, "takes-drop");
}

static gboolean
scroll_near_edges(GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
  const RpSidebar *self = user_data;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
  double beyond =
      self->drop_y - CLAMP(self->drop_y, SCROLL_ZONE, gtk_widget_get_height(list) - SCROLL_ZONE);

  gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + beyond * SCROLL_SPEED);
  return G_SOURCE_CONTINUE;
}

/* Things go into a folder of their own section: the one that the row is or lies in. */
static gboolean
takes(const char *row, const GValue *value)
{
  const RpField *section = rp_outline_get_section(row);

  return value != NULL && section != NULL && rp_outline_get_kind(row) != RP_ROW_MATCH &&
         g_str_equal(section->key, ((const RpDraggedThings *)g_value_get_boxed(value))->section);
}

static GdkDragAction
on_motion(RpSidebar *self, double x, double y, GtkDropTarget *target)
{
  GtkWidget *row = pick_row(self, x, y);

  self->drop_y = y;
  if (self->scroll_callback == 0)
    self->scroll_callback = gtk_widget_add_tick_callback(self->list, scroll_near_edges, self, NULL);
  mark_row(self, takes(get_path(row), gtk_drop_target_get_value(target)) ? row : NULL);
  return self->drop_row != NULL ? GDK_ACTION_COPY : 0;
}

static void
on_leave(RpSidebar *self)
{
  if (self->scroll_callback != 0)
    gtk_widget_remove_tick_callback(self->list, self->scroll_callback);
  self->scroll_callback = 0;
  mark_row(self, NULL);
}

static gboolean
on_drop(RpSidebar *self, const GValue *value, double x, double y)
{
  const RpDraggedThings *things = g_value_get_boxed(value);
  const char *row = get_path(pick_row(self, x, y));
  g_autofree char *folder = rp_outline_get_folder(rp_session_get_root(self->session), row);
  g_auto(GStrv) paths = g_new0(char *, g_strv_length(things->names) + 1);

  on_leave(self);
  if (!takes(row, value))
    return FALSE;
  for (guint i = 0; things->names[i] != NULL; i++)
    paths[i] = rp_path_join("", things->section, things->names[i], NULL);
  rp_sidebar_move_to_folder(self, paths, folder);
  return TRUE;
}

void
rp_sidebar_set_up_dragging(RpSidebar *self)
{
  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = rp_dragged_things_new_target(self->session, NULL);

  g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_prepare), self);
  g_signal_connect(source, "drag-begin", G_CALLBACK(on_drag_begin), NULL);
  gtk_widget_add_controller(self->list, GTK_EVENT_CONTROLLER(source));
  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(self->list, GTK_EVENT_CONTROLLER(target));
}
