/* Puts an imported sprite into a project, with a character, and that character into a battle. */
#include "art/clip.h"
#include "art/importing/figure.h"
#include "art/importing/importing.h"
#include "model/editing/edits.h"
#include "model/editing/references.h"
#include "model/fields/types.h"

/* With the usual 100 health, the last blow ends the tryout. */
static const struct {
  gboolean by_double;
  int hurt;
} tryout_blows[] = { { FALSE, 35 }, { TRUE, 30 }, { FALSE, 30 }, { TRUE, 25 }, { FALSE, 35 } };

static RpNode *
get_thing(const RpNode *root, const char *section, const char *name)
{
  return rp_node_get(rp_node_get(root, section), name);
}

RpNode *
rp_import_make_character(RpArtLibrary *art, const char *name, RpNode *sprite)
{
  return rp_node_build(&rp_character_type, "sprite", rp_node_new_text(name), "size",
                       rp_figure_measure(art, sprite), NULL);
}

RpNode *
rp_import_add_clips(RpNode *root, RpArtLibrary *art, const char *name, RpNode *cut,
                    char **clip_path)
{
  g_autofree char *path = rp_path_join("/sprites", name, NULL);
  RpNode *sprite = rp_node_ref(rp_path_lookup(root, path));
  const RpNode *clips = rp_node_get(cut, "clips");

  if (rp_node_get(sprite, "clips") == NULL && rp_node_get(sprite, "scale") == NULL)
    rp_record_put(&sprite, "scale", rp_node_ref(rp_node_get(cut, "scale")));
  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    g_autofree char *key =
        rp_edit_make_unique_name(rp_node_get(sprite, "clips"), rp_node_get_key(clips, i));

    g_free(*clip_path);
    *clip_path = rp_path_join(path, "clips", key, NULL);
    rp_figure_add_clip(art, &sprite, key, rp_node_get_nth(clips, i));
  }
  return rp_path_replace(root, path, sprite);
}

/* Whether the character at @path is used nowhere, and has nothing that @successor lacks. */
static gboolean
is_superseded(RpNode *root, const char *path, const RpNode *successor)
{
  const RpNode *character = rp_path_lookup(root, path);
  g_autoptr(GPtrArray) uses = NULL;

  if (character == NULL)
    return FALSE;
  for (guint i = 0; i < rp_node_get_length(character); i++) {
    if (!rp_node_equal(rp_node_get_nth(character, i),
                       rp_node_get(successor, rp_node_get_key(character, i))))
      return FALSE;
  }
  uses = rp_references_find_usages(root, path);
  return uses->len == 0;
}

RpNode *
rp_import_recast(RpNode *root, const char *battle, const char *actor, const char *name)
{
  static const char *const inherited[] = { "machine", "pace", "stats", "moves", "rules" };
  g_autofree char *part = rp_path_join("/battles", battle, "cast", actor, "character", NULL);
  const char *former = rp_node_as_text(rp_path_lookup(root, part));
  g_autofree char *former_path = former != NULL ? rp_path_join("/characters", former, NULL) : NULL;
  RpNode *result = rp_path_replace(root, part, rp_node_new_text(name));

  if (former == NULL)
    return result;
  for (guint i = 0; i < G_N_ELEMENTS(inherited); i++) {
    g_autofree char *path = rp_path_join("/characters", name, inherited[i], NULL);

    if (rp_path_lookup(result, path) == NULL)
      rp_record_put_at(&result, path,
                       rp_node_ref(rp_node_get(rp_path_lookup(root, former_path), inherited[i])));
  }
  if (is_superseded(result, former_path, get_thing(result, "characters", name)))
    rp_record_put_at(&result, former_path, NULL);
  return result;
}

static RpNode *
make_tryout_commands(void)
{
  RpNode *commands[G_N_ELEMENTS(tryout_blows)];

  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    commands[i] = rp_node_build(&rp_command_type, "attacker",
                                rp_node_new_text(tryout_blows[i].by_double ? "B" : "A"), "target",
                                rp_node_new_text(tryout_blows[i].by_double ? "A" : "B"), "hurt",
                                rp_node_new_int(tryout_blows[i].hurt), NULL);
  return rp_node_new_list(commands, G_N_ELEMENTS(commands));
}

/* The two stand close enough for a blow to seem to land. */
static RpNode *
make_tryout_actor(const RpNode *root, const char *name, int side)
{
  RpPoint stage = rp_project_get_stage_size(root);
  RpPoint body = rp_node_get_point(get_thing(root, "characters", name), "size");

  return rp_node_build(
      &rp_cast_type, "character", rp_node_new_text(name), "side",
      rp_node_new_text(side < 0 ? "left" : "right"), "at",
      rp_node_new_point(stage.x / 2 + side * (body.x / 2 + body.y / 3), stage.y * 3 / 4), NULL);
}

RpNode *
rp_import_add_tryout(RpNode *root, const char *name, char **battle_path)
{
  g_autofree char *battle_name = g_strconcat(name, "-tryout", NULL);
  const RpEntry cast[] = { { "A", make_tryout_actor(root, name, -1) },
                           { "B", make_tryout_actor(root, name, 1) } };
  RpNode *arena = rp_node_get(rp_node_get_nth(rp_node_get(root, "battles"), 0), "arena");

  if (rp_node_get(get_thing(root, "arenas", rp_node_as_text(arena)), "grid") != NULL)
    arena = NULL;
  return rp_edit_add(root, "/battles", battle_name,
                     rp_node_build(&rp_battle_type, "arena", rp_node_ref(arena), "cast",
                                   rp_node_new_map(cast, G_N_ELEMENTS(cast), FALSE), "commands",
                                   make_tryout_commands(), NULL),
                     battle_path);
}
