#include "editor/skins/sighting.h"

#include "analysis/surveys/census.h"
#include "editor/stage/showcase.h"
#include "runtime/program/program.h"

#define STRIDE 6
/* How many ticks an entrance is given to be over. */
#define SETTLING 24

/* The element that a scene names when the one at @path shows: itself, or the nearest around it. */
static int
find_witness(RpBuild *build, const char *path)
{
  const RpProgram *program = rp_build_get_program(build);
  int witness = RP_NONE;

  for (int i = 0; i < program->counts[RP_TABLE_ELEMENT]; i++) {
    const char *own = rp_build_get_element_path(build, i);

    if (own != NULL && rp_path_is_within(path, own) &&
        (program->elements[i].live || program->elements[i].depth == 0))
      witness = i;
  }
  return witness;
}

static gboolean
shows(const RpRun *run, int tick, int element)
{
  RpScene scene = { 0 };
  gboolean found = FALSE;

  rp_run_sample(run, tick, &scene);
  for (int i = 0; i < scene.n_items; i++)
    found |= scene.items[i].element == element + 1;
  rp_scene_clear(&scene);
  return found;
}

static int
find_tick(const RpRun *run, int now, int element)
{
  int end = rp_run_get_duration(run);

  if (shows(run, now, element))
    return now;
  for (int tick = 0; tick <= end; tick += STRIDE) {
    if (shows(run, tick, element))
      return shows(run, tick + SETTLING, element) ? MIN(tick + SETTLING, end) : tick;
  }
  return now;
}

/* How the fight has to end for a result's @root to show: as its condition says, or in the way that
 * is least likely to have an element of its own. */
static const char *
find_winner(const RpNode *root)
{
  const char *source = rp_node_as_text(rp_node_get(root, "when"));
  g_autoptr(GArray) terms = source != NULL ? rp_expression_parse(source, NULL, NULL) : NULL;
  const RpTerm *name, *text;

  for (guint i = 0; terms != NULL && i < terms->len; i++) {
    if (rp_terms_get_comparison(terms, i, &name, &text) && g_str_equal(name->text, "winner"))
      return g_intern_string(text->text);
  }
  return g_intern_static_string("draw");
}

gboolean
rp_sighting_seek(RpSession *session, const char *path)
{
  RpPlayer *player = rp_session_get_player(session);
  g_autofree char *root_path = rp_path_truncate(path, 4);
  RpNode *root = rp_path_lookup(rp_session_get_root(session), root_path);
  RpShowcase showcase;
  int witness;

  if (!rp_showcase_is_of(player, "/skins"))
    return TRUE;
  showcase = *rp_showcase_get(player);
  if (g_strcmp0(rp_node_as_text(rp_node_get(root, "on")), "result") == 0 &&
      showcase.winner != find_winner(root)) {
    showcase.winner = find_winner(root);
    rp_showcase_play(player, &showcase);
  }
  if (!rp_player_is_current(player))
    return FALSE;
  witness = find_witness(rp_playback_get_build(rp_player_get_playback(player)), path);
  rp_player_set_playing(player, FALSE);
  if (witness != RP_NONE)
    rp_player_seek(player,
                   find_tick(rp_player_get_run(player), rp_player_get_tick(player), witness));
  return TRUE;
}
