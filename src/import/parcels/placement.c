#include "import/parcels/placement.h"

#include <glib/gi18n.h>

#include "art/importing/importing.h"
#include "model/document/built-ins.h"
#include "model/editing/casting.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

#define KIND(kind) (1u << RP_ART_##kind)
#define SHOWN_BY_STEP (KIND(EFFECT) | KIND(EMITTER))

/* One placement being weighed or made. */
typedef struct {
  const RpParcel *parcel;
  RpNode *root; /* owned while it is being made */
  const char *target;
  const char *name;
  gboolean is_alone;
} Job;

struct RpWay {
  guint kinds;
  const char *label;   /* marked for translation; %s is the open thing's name */
  const char *section; /* of its target, which is the open thing, or "cast" for any actor */
  char *(*apply)(Job *job);
  gboolean (*is_likely)(const Job *job);
  gboolean stands_in; /* for adding the thing, which is then not done */
};

static RpNode *
get_target(const Job *job)
{
  return rp_path_lookup(job->root, job->target);
}

static void
take_root(Job *job, RpNode *root)
{
  rp_node_unref(job->root);
  job->root = root;
}

static void
put(Job *job, const char *owner, const char *key, RpNode *value)
{
  g_autofree char *path = rp_path_join(owner, key, NULL);

  rp_record_put_at(&job->root, path, value);
}

static void
insert(Job *job, const char *owner, const char *key, guint position, RpNode *item)
{
  g_autofree char *path = rp_path_join(owner, key, NULL);

  take_root(job, rp_edit_insert_rows(job->root, path, position, rp_node_new_list(&item, 1)));
}

static char *
add_thing(Job *job, const char *section, const char *name, RpNode *thing)
{
  char *path;

  take_root(job, rp_edit_add(job->root, section, name, thing, &path));
  return path;
}

static gboolean
is_alone(const Job *job)
{
  return job->is_alone;
}

/* Characters */

static char *
take_part(Job *job)
{
  g_auto(GStrv) keys = rp_path_split(job->target);

  take_root(job, rp_import_recast(job->root, keys[1], keys[3], job->name));
  return rp_path_truncate(job->target, 2);
}

/* An actor with no art is waiting for some. Otherwise, no battle changes unless asked. */
static gboolean
is_bare(const Job *job)
{
  const char *character = rp_node_as_text(rp_node_get(get_target(job), "character"));

  return rp_node_get(rp_node_get(rp_node_get(job->root, "characters"), character), "sprite") ==
         NULL;
}

static char *
join(Job *job, const char *side)
{
  g_free(rp_casting_add(&job->root, job->target, job->name, (RpCastPlace){ side }));
  return g_strdup(job->target);
}

static char *
join_left(Job *job)
{
  return join(job, "left");
}

static char *
join_right(Job *job)
{
  return join(job, "right");
}

static char *
try_out(Job *job)
{
  char *path;

  take_root(job, rp_import_add_tryout(job->root, job->name, &path));
  return path;
}

/* Effects and emitters */

static guint
find_step(const RpNode *steps, const char *kind)
{
  guint index = 0;

  while (index < rp_node_get_length(steps) &&
         g_strcmp0(rp_node_get_text(rp_node_get_nth(steps, index), "do"), kind) != 0)
    index++;
  return index;
}

/* Nothing waits for it, so that no other step moves. */
static char *
add_effect(Job *job, const char *move, guint position, const char *who)
{
  RpNode *step = rp_edit_new_record(rp_type_find_variant(&rp_step_type, "effect"));

  rp_record_put(&step, "who", rp_node_new_text(who));
  rp_record_put(&step, job->parcel->kind == RP_ART_EFFECT ? "sprite" : "emitter",
                rp_node_new_text(job->name));
  if (job->parcel->kind == RP_ART_EFFECT)
    rp_record_put(&step, "blend",
                  rp_node_ref(rp_path_lookup(job->parcel->sprite, "/source/blend")));
  rp_record_put(&step, "linger", rp_node_new_bool(TRUE));
  insert(job, move, "steps", position, step);
  return g_strdup(move);
}

static char *
strike_in(Job *job, const char *move)
{
  const RpNode *steps = rp_node_get(rp_path_lookup(job->root, move), "steps");

  return add_effect(job, move, find_step(steps, "damage"), "target");
}

static char *
show_on_target(Job *job)
{
  return strike_in(job, job->target);
}

static char *
show_on_performer(Job *job)
{
  return add_effect(job, job->target, 0, "self");
}

/* A move of a built-in one's name would hide that. */
static char *
show_in_new_move(Job *job)
{
  RpNode *built_ins = rp_built_ins_get(RP_NAMES_MOVE);
  g_autofree char *name = rp_edit_make_unique_name(built_ins, job->name);
  g_autofree char *move =
      add_thing(job, "/moves", name, rp_node_ref(rp_node_get(built_ins, "attack")));

  return strike_in(job, move);
}

/* Backdrops */

static const RpNode *
get_arena(const Job *job)
{
  return rp_node_get(rp_node_get(job->root, "arenas"),
                     rp_node_as_text(rp_node_get(get_target(job), "arena")));
}

/* The path of the battle's arena, which is made if there is none. */
static char *
obtain_arena(Job *job)
{
  char *path;
  g_autofree char *name = NULL;

  if (get_arena(job) != NULL)
    return rp_path_join("/arenas", rp_node_get_text(get_target(job), "arena"), NULL);
  path = add_thing(job, "/arenas", job->name, rp_node_build(&rp_arena_type, NULL));
  name = rp_path_get_leaf(path);
  put(job, job->target, "arena", rp_node_new_text(name));
  return path;
}

static char *
hang_behind(Job *job)
{
  g_autofree char *arena = obtain_arena(job);

  put(job, arena, "background", rp_node_new_text(rp_parcel_get_file(job->parcel)));
  return g_strdup(job->target);
}

static gboolean
lacks_background(const Job *job)
{
  return rp_node_get(get_arena(job), "background") == NULL;
}

/* It covers the stage, as a background would. */
static char *
hang_as_layer(Job *job)
{
  RpPoint stage = rp_project_get_stage_size(job->root);
  RpPoint size = rp_image_get_size(rp_source_get_lone_image(job->parcel->source)->image);
  int scale = MAX((100 * stage.x + size.x - 1) / size.x, (100 * stage.y + size.y - 1) / size.y);
  int most = (int)rp_type_find_field(&rp_layer_type, "scale")->max;
  g_autofree char *arena = obtain_arena(job);
  g_autofree char *sprite = add_thing(job, "/sprites", job->name, rp_node_ref(job->parcel->sprite));
  g_autofree char *name = rp_path_get_leaf(sprite);
  RpNode *layer = rp_node_build(&rp_layer_type, "sprite", rp_node_new_text(name), NULL);

  rp_record_put(&layer, "scale", rp_node_new_int(MIN(scale, most)));
  insert(job, arena, "layers", G_MAXUINT, layer);
  return g_strdup(job->target);
}

static gboolean
is_see_through(const Job *job)
{
  const GdkPixbuf *image = rp_source_get_lone_image(job->parcel->source)->image;
  RpPoint size = rp_image_get_size(image);

  return rp_image_get_pixel(image, size.x / 2, 0)[3] == 0 ||
         rp_image_get_pixel(image, size.x / 2, size.y - 1)[3] == 0;
}

/* Icons and fonts */

static char *
mark_status(Job *job)
{
  put(job, job->target, "sprite", rp_node_new_text(job->name));
  put(job, job->target, "clip", NULL);
  return g_strdup(job->target);
}

static gboolean
lacks_icon(const Job *job)
{
  return rp_node_get(get_target(job), "sprite") == NULL;
}

static char *
mark_new_status(Job *job)
{
  return add_thing(job, "/statuses", job->name,
                   rp_node_build(&rp_status_type, "sprite", rp_node_new_text(job->name), NULL));
}

static char *
set_font(Job *job)
{
  put(job, "", "font", rp_node_new_text(job->name));
  return rp_path_join("/fonts", job->name, NULL);
}

/* Of those that are likely, the first is chosen. */
static const RpWay ways[] = {
  { KIND(CHARACTER), NULL, "cast", take_part, is_bare },
  { KIND(CHARACTER), N_("Joins “%s” on the left"), "battles", join_left },
  { KIND(CHARACTER), N_("Joins “%s” on the right"), "battles", join_right },
  { KIND(CHARACTER), N_("In a new tryout battle"), NULL, try_out, is_alone },
  { SHOWN_BY_STEP, N_("In “%s”, as the blow lands"), "moves", show_on_target, is_alone },
  { SHOWN_BY_STEP, N_("In “%s”, on the performer"), "moves", show_on_performer },
  { SHOWN_BY_STEP, N_("In a new move"), NULL, show_in_new_move },
  { KIND(BACKDROP), N_("As a layer in “%s”"), "battles", hang_as_layer, is_see_through, TRUE },
  { KIND(BACKDROP), N_("As the background of “%s”"), "battles", hang_behind, lacks_background,
    TRUE },
  { KIND(ICON), N_("For the status “%s”"), "statuses", mark_status, lacks_icon },
  { KIND(ICON), N_("For a new status"), NULL, mark_new_status },
  { KIND(FONT), N_("As the project’s font"), NULL, set_font },
};

static void
add_placement(GArray *placements, const RpWay *way, const char *target)
{
  RpPlacement placement = { way, g_intern_string(target) };

  g_array_append_val(placements, placement);
}

static void
add_targets(GArray *placements, const RpWay *way, RpNode *root, const RpOutlook *outlook)
{
  g_autofree char *battle = rp_path_join("/battles", outlook->battle, NULL);
  g_autofree char *open = rp_path_truncate(outlook->selection, 2);
  g_auto(GStrv) keys = rp_path_split(open);
  const RpNode *record = outlook->battle != NULL ? rp_path_lookup(root, battle) : NULL;
  const RpNode *cast = g_str_equal(way->section, "cast") ? rp_node_get(record, "cast") : NULL;

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    g_autofree char *actor = rp_path_join(battle, "cast", rp_node_get_key(cast, i), NULL);

    add_placement(placements, way, actor);
  }
  if (g_str_equal(way->section, "battles") && record != NULL)
    add_placement(placements, way, battle);
  else if (g_strv_length(keys) == 2 && g_str_equal(keys[0], way->section))
    add_placement(placements, way, open);
}

GArray *
rp_placements_list(const RpParcel *parcel, RpNode *root, const RpOutlook *outlook)
{
  GArray *placements = g_array_new(FALSE, FALSE, sizeof(RpPlacement));

  add_placement(placements, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(ways) && rp_parcel_get_replaced(parcel) == NULL; i++) {
    if ((ways[i].kinds & 1u << parcel->kind) == 0)
      continue;
    if (ways[i].section != NULL)
      add_targets(placements, &ways[i], root, outlook);
    else
      add_placement(placements, &ways[i], NULL);
  }
  return placements;
}

RpPlacement
rp_placements_guess(const RpParcel *parcel, RpNode *root, const RpOutlook *outlook)
{
  g_autoptr(GArray) placements = rp_placements_list(parcel, root, outlook);

  for (guint i = 1; i < placements->len; i++) {
    RpPlacement placement = g_array_index(placements, RpPlacement, i);
    Job job = { parcel, root, placement.target, .is_alone = outlook->is_alone };

    if (placement.way->is_likely != NULL && placement.way->is_likely(&job))
      return placement;
  }
  return (RpPlacement){ 0 };
}

RpPlacement
rp_placements_get_trial(const RpParcel *parcel)
{
  for (guint i = 0; i < G_N_ELEMENTS(ways) && rp_parcel_get_replaced(parcel) == NULL; i++) {
    if ((ways[i].kinds & 1u << parcel->kind) != 0 && ways[i].section == NULL)
      return (RpPlacement){ &ways[i] };
  }
  return (RpPlacement){ 0 };
}

char *
rp_placement_describe(RpPlacement placement, RpArtKind kind)
{
  g_auto(GStrv) keys = rp_path_split(placement.target != NULL ? placement.target : "");
  GString *label;

  if (placement.way == NULL)
    return g_strdup(kind == RP_ART_BACKDROP ? _("As a new arena") : _("Not yet"));
  if (placement.way->label == NULL)
    return g_strdup_printf(_("As “%s” in “%s”"), keys[3], keys[1]);
  label = g_string_new(_(placement.way->label));
  if (placement.target != NULL)
    g_string_replace(label, "%s", keys[1], 1);
  return g_string_free(label, FALSE);
}

char *
rp_placement_apply(RpPlacement placement, const RpParcel *parcel, RpNode **root, RpArtLibrary *art,
                   const char *name)
{
  Job job = { parcel, NULL, placement.target, name };
  char *path;

  /* Its target may have gone since, as when the file was reloaded. */
  if (placement.way == NULL ||
      (placement.target != NULL && rp_path_lookup(*root, placement.target) == NULL))
    return rp_parcel_add(parcel, root, art, name);
  if (!placement.way->stands_in)
    g_free(rp_parcel_add(parcel, root, art, name));
  job.root = *root;
  path = placement.way->apply(&job);
  *root = job.root;
  return path;
}
