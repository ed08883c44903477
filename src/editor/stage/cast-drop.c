#include "editor/stage/cast-drop.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/stage/options.h"
#include "editor/stage/showcase.h"
#include "editor/widgets/dragged-things.h"
#include "model/editing/casting.h"

/* Several line up behind the first, so many pixels apart, in rows of so many. */
#define SPACING 70
#define ROW_LENGTH 4

/* The stage may be showing the very character, and the drop is for the battle. */
static GdkDragAction
on_enter(const RpSight *sight)
{
  if (rp_showcase_get(sight->player) != NULL)
    g_action_group_activate_action(G_ACTION_GROUP(rp_stage_options_get(sight->session)),
                                   "leave-preview", NULL);
  return GDK_ACTION_COPY;
}

/* The place of the @nth of the characters that are dropped at @at. */
static RpCastPlace
find_place(const RpSight *sight, graphene_point_t at, int nth)
{
  const RpTerrain *grid = &sight->grid;
  int width = grid->columns > 0 ? grid->columns * grid->cell : sight->scene.width;
  gboolean is_right = at.x > width / 2.0;
  RpPoint shift = { (is_right ? 1 : -1) * (nth % ROW_LENGTH), nth / ROW_LENGTH };
  RpCastPlace place = { is_right ? "right" : "left", grid->columns > 0 ? "cell" : "at" };

  if (grid->columns > 0)
    place.point = rp_terrain_clamp(
        grid, (RpPoint){ (int)(at.x / grid->cell) + shift.x, (int)(at.y / grid->cell) + shift.y });
  else
    place.point = (RpPoint){ CLAMP(lround(at.x) + shift.x * SPACING, 0, width),
                             CLAMP(lround(at.y) + shift.y * SPACING, 0, sight->scene.height) };
  return place;
}

static gboolean
on_drop(const RpSight *sight, const GValue *value, double x, double y)
{
  const RpDraggedThings *things = g_value_get_boxed(value);
  const char *battle = rp_player_get_battle(sight->player);
  g_autofree char *battle_path = rp_path_join("/battles", battle, NULL);
  graphene_point_t at = rp_sight_to_place(sight, GRAPHENE_POINT_INIT(x, y));
  g_autofree char *actor = NULL;
  RpNode *root;

  if (battle == NULL)
    return FALSE;
  root = rp_node_ref(rp_session_get_root(sight->session));
  for (int i = 0; things->names[i] != NULL; i++) {
    g_free(actor);
    actor = rp_casting_add(&root, battle_path, things->names[i], find_place(sight, at, i));
  }
  rp_session_commit_selecting(sight->session, root, _("Add to Cast"), actor);
  gtk_widget_grab_focus(sight->widget);
  return TRUE;
}

void
rp_cast_drop_attach(const RpSight *sight)
{
  static const char *const sections[] = { "characters", NULL };
  GtkDropTarget *target = rp_dragged_things_new_target(sight->session, sections);

  g_signal_connect_swapped(target, "enter", G_CALLBACK(on_enter), (gpointer)sight);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), (gpointer)sight);
  gtk_widget_add_controller(sight->widget, GTK_EVENT_CONTROLLER(target));
}
