#include "editor/widgets/dragged-things.h"

static RpDraggedThings *
copy_things(const RpDraggedThings *things)
{
  RpDraggedThings *copy = g_memdup2(things, sizeof *things);

  copy->names = g_strdupv(things->names);
  return copy;
}

static void
free_things(RpDraggedThings *things)
{
  g_strfreev(things->names);
  g_free(things);
}

G_DEFINE_BOXED_TYPE(RpDraggedThings, rp_dragged_things, copy_things, free_things)

static gboolean
on_accept(GObject *target, GdkDrop *drop, gconstpointer session)
{
  const char *const *sections = g_object_get_data(target, "sections");
  GdkDrag *drag = gdk_drop_get_drag(drop);
  g_auto(GValue) value = G_VALUE_INIT;
  const RpDraggedThings *things;

  g_value_init(&value, RP_TYPE_DRAGGED_THINGS);
  if (drag == NULL || !gdk_content_provider_get_value(gdk_drag_get_content(drag), &value, NULL))
    return FALSE;
  things = g_value_get_boxed(&value);
  return things->session == session &&
         (sections == NULL || g_strv_contains(sections, things->section));
}

GtkDropTarget *
rp_dragged_things_new_target(gconstpointer session, const char *const *sections)
{
  GtkDropTarget *target = gtk_drop_target_new(RP_TYPE_DRAGGED_THINGS, GDK_ACTION_COPY);

  gtk_drop_target_set_preload(target, TRUE);
  g_object_set_data(G_OBJECT(target), "sections", (gpointer)sections);
  g_signal_connect(target, "accept", G_CALLBACK(on_accept), (gpointer)session);
  return target;
}
