#include "editor/stage/panels.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/stage/marks.h"
#include "editor/stage/showcase.h"

#define GAP 0.02       /* as a part of the stage's longer side */
#define VIEW_SHAPE 2.4 /* about how much wider than tall the canvas is */
#define CAPTION_RISE 12
#define GHOST_COLOR 0xff9ff3
#define GHOST_TINT 60
#define GHOST_OPACITY 55

typedef struct {
  const RpShowcase *showcase;
  guint n_panels, n_columns;
  guint n_each;        /* the variants on one panel: 2 with a ghost */
  double across, down; /* from one panel to the next */
  double gap;
} Layout;

/* The panels are a power of two, so their rows are always full. */
static Layout
lay_out(const RpSight *sight)
{
  const RpShowcase *showcase = rp_showcase_get(sight->player);
  guint n_variants = showcase ? rp_showcase_count_variants(showcase) : 1;
  guint n_each = n_variants > 1 && showcase->rival.root && !showcase->rival.is_beside ? 2 : 1;
  double gap = GAP * MAX(sight->scene.width, sight->scene.height);
  Layout layout = { showcase, n_variants / n_each,      n_variants / n_each,
                    n_each,   sight->scene.width + gap, sight->scene.height + gap,
                    gap };

  /* It folds in two for as long as that shows them larger. */
  while (layout.n_columns > 1 && layout.n_columns * layout.across / VIEW_SHAPE >
                                     2.0 * layout.n_panels / layout.n_columns * layout.down)
    layout.n_columns /= 2;
  return layout;
}

graphene_rect_t
rp_panels_get_bounds(const RpSight *sight)
{
  Layout layout = lay_out(sight);
  guint n_rows = layout.n_panels / layout.n_columns;

  return GRAPHENE_RECT_INIT(0, 0, layout.n_columns * layout.across - layout.gap,
                            n_rows * layout.down - layout.gap);
}

static gboolean
is_knot(const RpItem *item)
{
  return item->kind == RP_ITEM_BEAM || item->kind == RP_ITEM_RIBBON;
}

static gboolean
has_twin(const RpScene *scene, const RpItem *item)
{
  for (const RpItem *other = scene->items; other < scene->items + scene->n_items; other++)
    if (other->kind == item->kind && other->actor == item->actor && other->x == item->x &&
        other->y == item->y && other->scale == item->scale && other->angle == item->angle &&
        other->opacity == item->opacity && other->value == item->value &&
        g_strcmp0(other->clip, item->clip) == 0)
      return TRUE;
  return FALSE;
}

/* A strand is drawn whole or not at all. */
static gboolean
has_other_strands(const RpScene *ghost, const RpScene *scene)
{
  for (int i = 0; i < ghost->n_items; i++)
    if (is_knot(&ghost->items[i]) && !has_twin(scene, &ghost->items[i]))
      return TRUE;
  return FALSE;
}

/* Leaves in @ghost the actors, and what steps show among them, that differ from @scene. */
static void
haunt(RpScene *ghost, const RpScene *scene)
{
  gboolean keeps_strands = has_other_strands(ghost, scene);
  int n_kept = 0;

  for (int i = 0; i < ghost->n_items; i++) {
    RpItem item = ghost->items[i];

    if ((item.kind != RP_ITEM_ACTOR && (item.step == RP_NONE || item.on_screen)) ||
        item.kind == RP_ITEM_VEIL || (is_knot(&item) ? !keeps_strands : has_twin(scene, &item)))
      continue;
    item.opacity = item.opacity * GHOST_OPACITY / 100;
    item.color = GHOST_COLOR;
    item.tint = GHOST_TINT;
    ghost->items[n_kept++] = item;
  }
  ghost->n_items = n_kept;
}

/* Makes @view show the variant at @index. Returns FALSE if that has not been played yet. */
static gboolean
turn_to(RpSight *view, guint index)
{
  RpPlayback *playback = rp_player_get_other(view->player, index - 1);

  if (!playback)
    return FALSE;
  rp_run_sample(rp_playback_get_run(playback), rp_player_get_tick(view->player), &view->scene);
  rp_sight_drop_items(view, RP_ITEM_RESULT);
  rp_sight_paint_from(view, playback);
  return TRUE;
}

static void
draw_caption(const RpSight *sight, cairo_t *cr, const Layout *layout, guint index)
{
  const RpShowcase *showcase = layout->showcase;
  RpVariant variant = rp_showcase_get_variant(showcase, index);
  graphene_point_t point =
      rp_viewport_to_widget(sight->viewport, sight->scene.width / 2.0, sight->scene.height);
  g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(4, NULL, TRUE);
  g_autofree char *ghost =
      g_strdup_printf(_("Ghost: %s"), layout->n_each > 1 ? showcase->rival.title : "");
  g_autofree char *text = NULL;

  if (showcase->shows_both_sides)
    g_ptr_array_add(words, variant.side == RP_SIDE_LEFT ? _("Left") : _("Right"));
  if (showcase->shows_all_outcomes)
    g_ptr_array_add(words, _(rp_rehearsal_outcomes[variant.outcome].label));
  if (layout->n_each > 1 && layout->n_panels == 1)
    g_ptr_array_add(words, ghost);
  else if (layout->n_each == 1 && showcase->rival.root)
    g_ptr_array_add(words, variant.is_rival ? (char *)showcase->rival.title : _("Now"));
  text = g_strjoinv(" · ", (GStrv)words->pdata);
  point.y -= CAPTION_RISE;
  rp_mark_label(cr, sight->widget, point, text, variant.is_rival ? RP_INK_NOTABLE : RP_INK_PLAIN);
}

static void
paint_panel(const RpSight *sight, cairo_t *cr, const Layout *layout, guint index)
{
  RpSight view = *sight, ghost = *sight;

  ghost.scene = (RpScene){ 0 };
  if (index > 0)
    view.scene = (RpScene){ 0 };
  if (index > 0 && turn_to(&view, index))
    rp_sight_paint(&view, cr);
  if (layout->n_each > 1 && view.scene.n_items > 0 && turn_to(&ghost, index + 1)) {
    haunt(&ghost.scene, &view.scene);
    rp_sight_paint_items(&view, cr, ghost.scene.items, ghost.scene.n_items);
  }
  draw_caption(sight, cr, layout, index);
  rp_scene_clear(&ghost.scene);
  if (index > 0)
    rp_scene_clear(&view.scene);
}

void
rp_panels_paint(const RpSight *sight, cairo_t *cr)
{
  Layout layout = lay_out(sight);
  double zoom = rp_viewport_get_zoom(sight->viewport);

  if (layout.n_panels * layout.n_each == 1)
    return;
  for (guint i = 0; i < layout.n_panels; i++) {
    guint row = i / layout.n_columns;

    cairo_save(cr);
    cairo_translate(cr, round(i % layout.n_columns * layout.across * zoom),
                    round(row * layout.down * zoom));
    paint_panel(sight, cr, &layout, i * layout.n_each);
    cairo_restore(cr);
  }
  rp_sight_paint_from(sight, sight->playback);
}
