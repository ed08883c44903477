#include "editor/stage/showcase.h"

#include <glib/gi18n.h>

#include "analysis/staging/sample-fight.h"
#include "art/sheet-formats.h"
#include "compile/ids.h"
#include "model/editing/edits.h"
#include "model/fields/phrase.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

#define PAUSE_MS 350     /* between the clips of a reel */
#define WATCH_MS 20000   /* for what goes on without end */
#define MAX_STAND_INS 50 /* on each side of an arena's slots */

/* Puts @value in the caller's own @root, as the thing called @name in @section. */
static void
put(RpNode **root, const char *section, const char *name, RpNode *value)
{
  g_autofree char *path = rp_path_join(section, name, NULL);

  rp_record_put_at(root, path, value);
}

/* Moves */

guint
rp_showcase_count_variants(const RpShowcase *showcase)
{
  if (!rp_path_is_within(showcase->subject, "/moves"))
    return 1;
  return (showcase->rival.root ? 2 : 1) * (showcase->shows_both_sides ? 2 : 1) *
         (showcase->shows_all_outcomes ? RP_N_REHEARSAL_OUTCOMES : 1);
}

RpVariant
rp_showcase_get_variant(const RpShowcase *showcase, guint index)
{
  guint n_versions = showcase->rival.root ? 2 : 1;
  guint n_outcomes = showcase->shows_all_outcomes ? RP_N_REHEARSAL_OUTCOMES : 1;

  return (RpVariant){
    showcase->shows_both_sides ? index / n_versions / n_outcomes : showcase->rehearsal.side,
    showcase->shows_all_outcomes ? index / n_versions % n_outcomes : showcase->rehearsal.outcome,
    index % n_versions == 1,
  };
}

static RpNode *
stage_variant(RpNode *root, const RpShowcase *showcase, guint index)
{
  RpVariant variant = rp_showcase_get_variant(showcase, index);
  RpRehearsal rehearsal = showcase->rehearsal;
  g_autoptr(RpNode) version = rp_node_ref(root);

  rehearsal.side = variant.side;
  rehearsal.outcome = variant.outcome;
  if (variant.is_rival) {
    rehearsal.move = showcase->rival.move;
    rp_record_put(&version, "moves", rp_node_ref(rp_node_get(showcase->rival.root, "moves")));
    rp_record_put(&version, "emitters", rp_node_ref(rp_node_get(showcase->rival.root, "emitters")));
  }
  return rp_rehearsal_stage(version, &rehearsal);
}

static RpNode *
stage_move(RpNode *root, const RpShowcase *showcase, GStrv keys)
{
  return stage_variant(root, showcase, 0);
}

static RpNode *
derive_other(RpNode *root, guint index, gpointer showcase)
{
  return stage_variant(root, showcase, index + 1);
}

/* Takes the reference to @steps, and returns the name of a new move of them in @root. */
static char *
add_move(RpNode **root, const char *wanted_name, RpNode *steps)
{
  char *name = rp_edit_make_unique_name(rp_node_get(*root, "moves"), wanted_name);

  put(root, "/moves", name, rp_node_build(&rp_move_type, "steps", steps, NULL));
  return name;
}

static RpNode *
build_wait(int ms)
{
  return rp_node_build(rp_type_find_variant(&rp_step_type, "wait"), "do", rp_node_new_text("wait"),
                       "ms", rp_node_new_int(ms), NULL);
}

/* Emitters and statuses */

/* They show between two actors in a familiar arena, for their size and how they blend. */
static RpNode *
stage_steps(RpNode *root, const char *wanted_name, RpNode *steps)
{
  g_autoptr(RpNode) staged = rp_node_ref(root);
  g_autofree char *move = add_move(&staged, wanted_name, steps);

  return rp_rehearsal_stage(staged,
                            &(RpRehearsal){ move, rp_rehearsal_suggest(root, move).performer });
}

static RpNode *
stage_emitter(RpNode *root, const RpShowcase *showcase, GStrv keys)
{
  RpNode *step =
      rp_node_build(rp_type_find_variant(&rp_step_type, "effect"), "do", rp_node_new_text("effect"),
                    "emitter", rp_node_new_text(keys[1]), "at", rp_node_new_text("stage"), NULL);

  return stage_steps(root, _("particles"), rp_node_new_list(&step, 1));
}

static RpNode *
stage_status(RpNode *root, const RpShowcase *showcase, GStrv keys)
{
  RpNode *steps[] = {
    rp_node_build(rp_type_find_variant(&rp_step_type, "status"), "do", rp_node_new_text("status"),
                  "who", rp_node_new_text("everyone"), "status", rp_node_new_text(keys[1]), NULL),
    build_wait(WATCH_MS),
  };

  return stage_steps(root, keys[1], rp_node_new_list(steps, G_N_ELEMENTS(steps)));
}

/* Skins */

static RpNode *
stage_skin(RpNode *root, const RpShowcase *showcase, GStrv keys)
{
  return rp_sample_fight_stage(
      root, &(RpSampleFight){ keys[1], showcase->battle,
                              showcase->winner != NULL ? showcase->winner : "left" });
}

/* Fonts */

/* A skin of its own shows a line of letters, or all that a strip has, on a bare stage. */
static RpNode *
stage_font(RpNode *root, const RpShowcase *showcase, GStrv keys)
{
  RpNode *font = rp_path_lookup(root, showcase->subject);
  const char *file = rp_node_get_text(font, "file");
  gboolean is_atlas, is_strip = file != NULL && rp_sheet_is_art_name(file, &is_atlas) && !is_atlas;
  g_autofree char *sample = rp_phrase_escape(
      is_strip ? rp_node_get_text(font, "strip")
               /* Translators: any sentence that shows off a font, and the digits. */
               : _("The quick brown fox jumps over the lazy dog.\n0123456789 +-%!?"));
  RpNode *element = rp_node_build(rp_type_find_variant(&rp_element_type, "text"), "kind",
                                  rp_node_new_text("text"), "text", rp_node_new_text(sample),
                                  "font", rp_node_new_text(keys[1]), NULL);
  RpNode *staged = rp_node_build(&rp_project_type, "stage", rp_node_ref(rp_node_get(root, "stage")),
                                 "fonts", rp_node_ref(rp_node_get(root, "fonts")), "skin",
                                 rp_node_new_text(keys[1]), NULL);

  put(&staged, "/skins", keys[1],
      rp_node_build(&rp_skin_type, "elements", rp_node_new_list(&element, 1), NULL));
  put(&staged, "/battles", keys[1], rp_node_build(&rp_battle_type, NULL));
  return staged;
}

/* Arenas */

static gboolean
happens_in(RpNode *battle, const char *arena)
{
  return g_strcmp0(rp_node_as_text(rp_node_get(battle, "arena")), arena) == 0;
}

static const char *
find_battle_in(RpNode *battles, const char *arena, const char *preferred)
{
  if (preferred && happens_in(rp_node_get(battles, preferred), arena))
    return preferred;
  for (guint i = 0; i < rp_node_get_length(battles); i++)
    if (happens_in(rp_node_get_nth(battles, i), arena))
      return rp_node_get_key(battles, i);
  return NULL;
}

static RpNode *
build_stand_ins(RpNode *arena)
{
  guint n_slots = rp_node_get(arena, "grid") ? 0 : rp_node_get_length(rp_node_get(arena, "slots"));
  guint n_actors = 2 * MIN(n_slots, MAX_STAND_INS);
  RpEntry cast[2 * MAX_STAND_INS];

  for (guint i = 0; i < n_actors; i++) {
    g_autofree char *name = g_strdup_printf(i % 2 ? _("Right %u") : _("Left %u"), i / 2 + 1);

    cast[i].key = g_intern_string(name);
    cast[i].value =
        rp_node_build(&rp_cast_type, "side", rp_node_new_text(i % 2 ? "right" : "left"), NULL);
  }
  return rp_node_new_map(cast, n_actors, FALSE);
}

/* Has the @cast of the only battle stand still for a while, so that the layers can be watched. */
static void
let_time_pass(RpNode **staged, const char *battle, RpNode *cast)
{
  g_autofree char *path = rp_path_join("/battles", battle, NULL);
  RpNode *wait = build_wait(WATCH_MS);
  g_autofree char *move = add_move(staged, _("Layers"), rp_node_new_list(&wait, 1));
  RpNode *command = rp_node_build(&rp_command_type, "cmd", rp_node_new_text(move), NULL);

  put(staged, path, "commands", rp_node_new_list(&command, 1));
  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    const char *id = rp_node_get_text(rp_node_get_nth(cast, i), "character");
    g_autofree char *name = g_strdup(rp_id_resolve(*staged, "characters", id));
    RpNode *character = rp_node_get(rp_node_get(*staged, "characters"), name);

    if (rp_node_get(character, "machine") != NULL)
      put(staged, "/characters", name, rp_node_with(character, "machine", NULL));
  }
}

/* The cast is that of a real battle if there is one, so that its actors can be placed. */
static RpNode *
stage_arena(RpNode *root, const RpShowcase *showcase, GStrv keys)
{
  RpNode *battles = rp_node_get(root, "battles");
  const char *name = find_battle_in(battles, keys[1], showcase->battle);
  RpNode *cast = name ? rp_node_ref(rp_node_get(rp_node_get(battles, name), "cast"))
                      : build_stand_ins(rp_path_lookup(root, showcase->subject));
  RpNode *staged = rp_node_with(root, "battles", NULL);

  put(&staged, "/battles", name ? name : keys[1],
      rp_node_build(&rp_battle_type, "arena", rp_node_new_text(keys[1]), "limit",
                    rp_node_new_int(1), "cast", cast, NULL));
  if (rp_node_get_length(rp_node_get(rp_path_lookup(root, showcase->subject), "layers")) > 0)
    let_time_pass(&staged, name ? name : keys[1], cast);
  return staged;
}

/* Characters and sprites */

/* A copy of @sprite that has only the clip called @only, or all if that is NULL. None loops, so
 * that a step can wait for each, and the first is what it stands in. */
static RpNode *
build_reel(RpNode *sprite, const char *only)
{
  RpNode *clips = rp_node_get(sprite, "clips");
  g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(RpEntry));
  g_autoptr(RpNode) reel = NULL;
  RpEntry stand = { "stand" };

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    RpEntry clip = { rp_node_get_key(clips, i) };

    if (only && !g_str_equal(only, clip.key))
      continue;
    clip.value = rp_node_with(rp_node_get_nth(clips, i), "loop", NULL);
    g_array_append_val(kept, clip);
  }
  reel = rp_node_with(sprite, "clips", rp_node_new_map((RpEntry *)kept->data, kept->len, FALSE));
  if (kept->len == 0 || rp_node_get(rp_node_get(reel, "clips"), stand.key))
    return rp_node_with(reel, "aliases", NULL);
  stand.value = rp_node_new_text(g_array_index(kept, RpEntry, 0).key);
  return rp_node_with(reel, "aliases", rp_node_new_map(&stand, 1, FALSE));
}

static RpNode *
build_move_through(RpNode *clips)
{
  const RpType *play = rp_type_find_variant(&rp_step_type, "play");
  guint n_clips = rp_node_get_length(clips);
  g_autofree RpNode **steps = g_new(RpNode *, 2 * n_clips);
  guint n_steps = 0;

  for (guint i = 0; i < n_clips; i++) {
    steps[n_steps++] = rp_node_build(play, "do", rp_node_new_text("play"), "clip",
                                     rp_node_new_text(rp_node_get_key(clips, i)), "hold",
                                     rp_node_new_bool(TRUE), NULL);
    if (n_clips > 1)
      steps[n_steps++] = build_wait(PAUSE_MS);
  }
  return rp_node_build(&rp_move_type, "steps", rp_node_new_list(steps, n_steps), NULL);
}

static RpNode *
build_solo(RpNode *root, const char *name)
{
  RpPoint stage = rp_project_get_stage_size(root);
  RpNode *at = rp_node_new_point(stage.x / 2, stage.y * 3 / 4);
  RpEntry actor = { g_intern_string(name), rp_node_build(&rp_cast_type, "character",
                                                         rp_node_new_text(name), "at", at, NULL) };
  RpNode *command = rp_node_build(&rp_command_type, "attacker", rp_node_new_text(name), "cmd",
                                  rp_node_new_text(_("clips")), NULL);

  return rp_node_build(&rp_battle_type, "cast", rp_node_new_map(&actor, 1, FALSE), "commands",
                       rp_node_new_list(&command, 1), NULL);
}

/* Stages @character, whose reference it takes, alone and playing its clips one after another. */
static RpNode *
stage_solo(RpNode *root, const char *name, RpNode *character, const char *clip)
{
  const char *sprite_name = rp_node_get_text(character, "sprite");
  RpNode *sprite = sprite_name ? rp_node_get(rp_node_get(root, "sprites"), sprite_name) : NULL;
  RpNode *reel = sprite ? build_reel(sprite, clip) : NULL;
  RpNode *staged =
      rp_node_build(&rp_project_type, "stage", rp_node_ref(rp_node_get(root, "stage")), NULL);

  put(&staged, "/moves", _("clips"), build_move_through(rp_node_get(reel, "clips")));
  if (reel)
    put(&staged, "/sprites", sprite_name, reel);
  put(&staged, "/characters", name, character);
  put(&staged, "/battles", name, build_solo(root, name));
  return staged;
}

static RpNode *
stage_character(RpNode *root, const RpShowcase *showcase, GStrv keys)
{
  RpNode *own = rp_path_lookup(root, showcase->subject);
  RpNode *looks = rp_node_build(
      &rp_character_type, "sprite", rp_node_ref(rp_node_get(own, "sprite")), "size",
      rp_node_ref(rp_node_get(own, "size")), "shadow", rp_node_ref(rp_node_get(own, "shadow")),
      "bar", rp_node_ref(rp_node_get(own, "bar")), "stats", rp_node_ref(rp_node_get(own, "stats")),
      NULL);

  return stage_solo(root, keys[1], looks, NULL);
}

static RpNode *
stage_sprite(RpNode *root, const RpShowcase *showcase, GStrv keys)
{
  RpNode *wearer = rp_node_build(&rp_character_type, "sprite", rp_node_new_text(keys[1]), "bar",
                                 rp_node_new_bool(FALSE), NULL);

  return stage_solo(root, keys[1], wearer, keys[2] ? keys[3] : NULL);
}

typedef struct {
  const char *section;
  const char *title;
  RpNode *(*stage)(RpNode *root, const RpShowcase *showcase, GStrv keys);
} Kind;

static const Kind kinds[] = {
  { "/moves", N_("Rehearsing “%s”"), stage_move },
  { "/emitters", N_("Showing the emitter “%s”"), stage_emitter },
  { "/statuses", N_("Showing the status “%s”"), stage_status },
  { "/fonts", N_("Showing the font “%s”"), stage_font },
  { "/skins", N_("Showing the skin “%s”"), stage_skin },
  { "/arenas", N_("Showing the arena “%s”"), stage_arena },
  { "/characters", N_("Showing the character “%s”"), stage_character },
  { "/sprites", N_("Showing the art of “%s”"), stage_sprite },
};

static const Kind *
find_kind(const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (rp_path_is_within(path, kinds[i].section))
      return &kinds[i];
  return NULL;
}

char *
rp_showcase_find_subject(const char *selection)
{
  g_auto(GStrv) keys = rp_path_split(selection);
  guint depth = g_strv_length(keys);

  /* A trigger shows only in a battle. */
  if (depth < 2 || !find_kind(selection) || (depth >= 4 && g_str_equal(keys[2], "on")))
    return NULL;
  return rp_path_truncate(selection, depth >= 4 && g_str_equal(keys[2], "clips") ? 4 : 2);
}

static RpNode *
derive(RpNode *root, RpPlaybackOptions *options, gpointer data)
{
  const RpShowcase *showcase = data;
  g_auto(GStrv) keys = rp_path_split(showcase->subject);

  options->battle = NULL;
  return find_kind(showcase->subject)->stage(root, showcase, keys);
}

static void
free_copy(gpointer data)
{
  RpShowcase *copy = data;

  g_free((char *)copy->subject);
  g_free((char *)copy->battle);
  rp_node_unref(copy->rival.root);
  g_free(copy);
}

void
rp_showcase_play(RpPlayer *player, const RpShowcase *showcase)
{
  RpShowcase *copy = g_memdup2(showcase, sizeof *showcase);
  g_auto(GStrv) keys = rp_path_split(showcase->subject);
  g_autoptr(GString) title = g_string_new(_(find_kind(showcase->subject)->title));

  g_string_replace(title, "%s", keys[1], 1);
  copy->subject = g_strdup(showcase->subject);
  copy->battle = g_strdup(showcase->battle);
  rp_node_ref(copy->rival.root);
  rp_player_set_scratch(player, &(RpScratch){ title->str, derive, copy, free_copy,
                                              .n_others = rp_showcase_count_variants(copy) - 1,
                                              .derive_other = derive_other });
}

const RpShowcase *
rp_showcase_get(RpPlayer *player)
{
  const RpScratch *scratch = rp_player_get_scratch(player);

  return scratch && scratch->derive == derive ? scratch->data : NULL;
}

gboolean
rp_showcase_is_of(RpPlayer *player, const char *section)
{
  const RpShowcase *showcase = rp_showcase_get(player);

  return showcase && rp_path_is_within(showcase->subject, section);
}
