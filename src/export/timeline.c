/* The baked timeline: every tick's scene, kept as the changes on each track.
 *
 * A track follows the nth item of one kind and actor. docs/export.md describes the file. */
#include <glib/gi18n.h>
#include <math.h>

#include "export/game/bundle.h"
#include "export/run-json.h"
#include "model/io/output.h"
#include "runtime/program/format.h"

#define TIMELINE_VERSION 1
#define TICKS_PER_REPORT 1024
/* An hour of busy fighting takes about 80 MB. */
#define MAX_HOURS 4
/* An actor moves on most ticks, even at rest, so each hour of one takes about 10 MB. */
#define MAX_ACTOR_HOURS 100
#define N_PROBES 32

typedef enum {
  INT32,
  INT64,
  BOOLEAN,
  INDEX, /* RP_NONE is null */
  COLOR,
  SIDE,
  BLEND,
  TEXT,
} Type;

typedef struct {
  const char *key;
  Type type;
  gsize offset;
} Property;

#define PROPERTY(key, type, record, member) \
  {                                         \
    (key), (type), offsetof(record, member) \
  }
#define ITEM(member, type) PROPERTY(#member, type, RpItem, member)

static const Property item_properties[] = {
  ITEM(picture, INDEX),     ITEM(x, INT32),
  ITEM(y, INT32),           ITEM(width, INT32),
  ITEM(height, INT32),      ITEM(scale, INT32),
  ITEM(angle, INT32),       ITEM(turn_y, INT32),
  ITEM(opacity, INT32),     ITEM(color, COLOR),
  ITEM(tint, INT32),        ITEM(facing, INT32),
  ITEM(side, SIDE),         ITEM(mirror, BOOLEAN),
  ITEM(crit, BOOLEAN),      ITEM(on_screen, BOOLEAN),
  ITEM(value, INT64),       ITEM(trail, INT64),
  ITEM(max, INT64),         ITEM(text, TEXT),
  ITEM(clip, TEXT),         ITEM(blend, BLEND),
  ITEM(lag, INT32),         ITEM(repeats_x, BOOLEAN),
  ITEM(repeats_y, BOOLEAN), { NULL },
};

static const Property camera_properties[] = {
  PROPERTY("x", INT32, RpScene, camera_x),
  PROPERTY("y", INT32, RpScene, camera_y),
  PROPERTY("zoom", INT32, RpScene, zoom),
  PROPERTY("color", COLOR, RpScene, color),
  { NULL },
};

/* An RpMusicView, with its volume in percent. */
typedef struct {
  const char *file;
  int32_t start, volume;
  bool loop;
} Piece;

static const Property piece_properties[] = {
  PROPERTY("file", TEXT, Piece, file),
  PROPERTY("start", INT32, Piece, start),
  PROPERTY("volume", INT32, Piece, volume),
  PROPERTY("loop", BOOLEAN, Piece, loop),
  { NULL },
};

typedef union {
  gint64 number;
  const char *text; /* one of its track's texts */
} Value;

typedef struct {
  int tick;
  int property;
  Value value;
} Change;

typedef struct {
  int index;
  RpItemKind kind;
  int actor;
  const Property *properties;
  Value latest[G_N_ELEMENTS(item_properties)];
  GArray *changes;
  GPtrArray *texts; /* copies, as those of a scene last only until the next is sampled */
} Track;

/* The tracks of one kind and actor, and how many of them the current tick has used. */
typedef struct {
  GPtrArray *tracks;
  int tick;
  guint n_used;
} Group;

typedef struct {
  RpJsonWriter *writer;
  Track *camera;
  GPtrArray *tracks;
  GHashTable *groups;
  GArray *order; /* the tracks on show, by index */
} Baker;

static Track *
track_new(const Property *properties)
{
  Track *track = g_new0(Track, 1);

  track->properties = properties;
  track->changes = g_array_new(FALSE, FALSE, sizeof(Change));
  track->texts = g_ptr_array_new_with_free_func(g_free);
  return track;
}

static void
track_free(gpointer track)
{
  g_array_unref(((Track *)track)->changes);
  g_ptr_array_unref(((Track *)track)->texts);
  g_free(track);
}

static void
group_free(gpointer group)
{
  g_ptr_array_unref(((Group *)group)->tracks);
  g_free(group);
}

static void
baker_clear(Baker *baker)
{
  rp_json_writer_free(baker->writer);
  track_free(baker->camera);
  g_ptr_array_unref(baker->tracks);
  g_hash_table_unref(baker->groups);
  g_array_unref(baker->order);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Baker, baker_clear)

static Value
read_value(const Property *property, gconstpointer source)
{
  Value value = { 0 };

  if (property->type == TEXT)
    value.text = G_STRUCT_MEMBER(const char *, source, property->offset);
  else if (property->type == INT64)
    value.number = G_STRUCT_MEMBER(int64_t, source, property->offset);
  else if (property->type == BOOLEAN)
    value.number = G_STRUCT_MEMBER(bool, source, property->offset);
  else
    value.number = G_STRUCT_MEMBER(int32_t, source, property->offset);
  return value;
}

static void
record(Track *track, int tick, gconstpointer source)
{
  gboolean is_first = track->changes->len == 0;

  for (int i = 0; track->properties[i].key != NULL; i++) {
    Change change = { tick, i, read_value(&track->properties[i], source) };
    gboolean is_text = track->properties[i].type == TEXT;

    if (!is_first && (is_text ? g_strcmp0(change.value.text, track->latest[i].text) == 0
                              : change.value.number == track->latest[i].number))
      continue;
    if (is_text) {
      char *copy = g_strdup(change.value.text);

      g_ptr_array_add(track->texts, copy);
      change.value.text = copy;
    }
    g_array_append_val(track->changes, change);
    track->latest[i] = change.value;
  }
}

static Track *
take_track(Baker *baker, int tick, const RpItem *item)
{
  gpointer key = GINT_TO_POINTER((item->actor + 1) * RP_N_ITEM_KINDS + item->kind);
  Group *group = g_hash_table_lookup(baker->groups, key);

  if (group == NULL) {
    group = g_new0(Group, 1);
    group->tracks = g_ptr_array_new();
    g_hash_table_insert(baker->groups, key, group);
  }
  if (group->tick != tick)
    *group = (Group){ group->tracks, tick };
  if (group->n_used == group->tracks->len) {
    Track *track = track_new(item_properties);

    track->index = (int)baker->tracks->len;
    track->kind = item->kind;
    track->actor = item->actor;
    g_ptr_array_add(baker->tracks, track);
    g_ptr_array_add(group->tracks, track);
  }
  return group->tracks->pdata[group->n_used++];
}

static void
write_order(const Baker *baker, int tick)
{
  rp_json_begin_object(baker->writer, NULL, RP_JSON_LINE);
  rp_json_write_int(baker->writer, "tick", tick);
  rp_json_begin_array(baker->writer, "tracks", RP_JSON_LINE);
  for (guint i = 0; i < baker->order->len; i++)
    rp_json_write_int(baker->writer, NULL, g_array_index(baker->order, int, i));
  rp_json_end(baker->writer);
  rp_json_end(baker->writer);
}

/* Parts and the rest of a HUD mean nothing without the program's elements. */
static void
drop_skin(RpScene *scene)
{
  int kept = 0;

  for (int i = 0; i < scene->n_items; i++) {
    if (scene->items[i].kind != RP_ITEM_HUD && scene->items[i].kind != RP_ITEM_PART)
      scene->items[kept++] = scene->items[i];
  }
  scene->n_items = kept;
}

static void
bake_scene(Baker *baker, RpScene *scene)
{
  gboolean reordered;

  drop_skin(scene);
  reordered = scene->tick == 0 || (int)baker->order->len != scene->n_items;
  record(baker->camera, scene->tick, scene);
  g_array_set_size(baker->order, scene->n_items);
  for (int i = 0; i < scene->n_items; i++) {
    Track *track = take_track(baker, scene->tick, &scene->items[i]);
    int *shown = &g_array_index(baker->order, int, i);

    record(track, scene->tick, &scene->items[i]);
    reordered = reordered || *shown != track->index;
    *shown = track->index;
  }
  if (reordered)
    write_order(baker, scene->tick);
}

static void
write_value(RpJsonWriter *writer, const char *key, Type type, Value value)
{
  char color[8];

  if (type == TEXT) {
    rp_json_write_text(writer, key, value.text);
  } else if (type == BOOLEAN) {
    rp_json_write_bool(writer, key, value.number != 0);
  } else if (type == SIDE) {
    rp_json_write_text(writer, key, value.number == RP_SIDE_LEFT ? "left" : "right");
  } else if (type == BLEND) {
    rp_json_write_text(writer, key, rp_blend_names[value.number]);
  } else if (type == COLOR) {
    g_snprintf(color, sizeof color, "#%06x", (guint)value.number);
    rp_json_write_text(writer, key, color);
  } else if (type == INDEX && value.number == RP_NONE) {
    rp_json_write_text(writer, key, NULL);
  } else {
    rp_json_write_int(writer, key, value.number);
  }
}

static void
write_keys(RpJsonWriter *writer, const char *key, const Track *track)
{
  const Change *change = (const Change *)track->changes->data;
  const Change *end = change + track->changes->len;

  rp_json_begin_array(writer, key, RP_JSON_BLOCK);
  while (change < end) {
    int tick = change->tick;

    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    rp_json_write_int(writer, "tick", tick);
    for (; change < end && change->tick == tick; change++) {
      const Property *property = &track->properties[change->property];

      write_value(writer, property->key, property->type, change->value);
    }
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static void
write_tracks(const Baker *baker, const RpRun *run)
{
  write_keys(baker->writer, "camera", baker->camera);
  rp_json_begin_array(baker->writer, "tracks", RP_JSON_BLOCK);
  for (guint i = 0; i < baker->tracks->len; i++) {
    const Track *track = baker->tracks->pdata[i];

    rp_json_begin_object(baker->writer, NULL, RP_JSON_BLOCK);
    rp_json_write_text(baker->writer, "kind", rp_item_names[track->kind]);
    rp_json_write_text(baker->writer, "actor", rp_run_get_actor_name(run, track->actor));
    write_keys(baker->writer, "keys", track);
    rp_json_end(baker->writer);
  }
  rp_json_end(baker->writer);
}

/* Records the piece at @index of every tick. Returns whether there ever is one. */
static gboolean
record_music(Track *track, const RpRun *run, int index)
{
  gboolean is_heard = FALSE;

  for (int tick = 0, duration = rp_run_get_duration(run); tick <= duration; tick++) {
    RpMusicView view = { 0 };

    is_heard |= rp_run_view_music(run, index, tick, &view);
    record(track, tick,
           &(Piece){ view.file, view.start, (int)roundf(view.volume * 100), view.loop });
  }
  return is_heard;
}

static void
write_music(RpJsonWriter *writer, const RpRun *run)
{
  gboolean is_heard = TRUE;

  rp_json_begin_array(writer, "music", RP_JSON_BLOCK);
  for (int i = 0; is_heard; i++) {
    Track *track = track_new(piece_properties);

    is_heard = record_music(track, run, i);
    if (is_heard)
      write_keys(writer, NULL, track);
    track_free(track);
  }
  rp_json_end(writer);
}

/* No item refers to the skin's pictures, which come last. */
static void
write_pictures(RpJsonWriter *writer, const RpProgram *program)
{
  RpPicture picture;

  rp_json_begin_array(writer, "pictures", RP_JSON_BLOCK);
  for (int i = 0; rp_program_get_picture(program, i, &picture) && picture.kind == RP_PICTURE_ART;
       i++) {
    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    rp_json_write_text(writer, "sprite", picture.sprite);
    rp_json_write_text(writer, "clip", picture.clip);
    rp_json_write_int(writer, "frame", picture.frame);
    rp_json_write_int(writer, "direction", picture.direction);
    rp_json_write_text(writer, "page", picture.page);
    rp_json_write_int(writer, "x", picture.x);
    rp_json_write_int(writer, "y", picture.y);
    rp_json_write_int(writer, "width", picture.width);
    rp_json_write_int(writer, "height", picture.height);
    rp_json_write_int(writer, "left", picture.left);
    rp_json_write_int(writer, "top", picture.top);
    rp_json_write_int(writer, "frame_left", picture.frame_left);
    rp_json_write_int(writer, "frame_top", picture.frame_top);
    rp_json_write_int(writer, "frame_width", picture.frame_width);
    rp_json_write_int(writer, "frame_height", picture.frame_height);
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

/* The ticks for which each actor shows, summed, as judged from a few scenes. */
static gint64
estimate_actor_ticks(const RpRun *run)
{
  g_auto(RpScene) scene = { 0 };
  gint64 duration = rp_run_get_duration(run);
  gint64 n_actors = 0;

  for (int probe = 0; probe < N_PROBES; probe++) {
    rp_run_sample(run, (int)(duration * probe / N_PROBES), &scene);
    for (int i = 0; i < scene.n_items; i++)
      n_actors += scene.items[i].kind == RP_ITEM_ACTOR;
  }
  return n_actors * duration / N_PROBES;
}

static gboolean
check_size(const RpRun *run, GError **error)
{
  if (rp_run_get_duration(run) > MAX_HOURS * 3600 * RP_TICKS_PER_SECOND) {
    g_set_error(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED,
                _("A baked timeline holds at most %d hours, and this battle is longer"), MAX_HOURS);
    return FALSE;
  }
  if (estimate_actor_ticks(run) > (gint64)MAX_ACTOR_HOURS * 3600 * RP_TICKS_PER_SECOND) {
    g_set_error(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED,
                _("A baked timeline holds at most %d hours, summed over the actors on show"),
                MAX_ACTOR_HOURS);
    return FALSE;
  }
  return TRUE;
}

static gboolean
bake(Baker *baker, const RpExportJob *job, const RpRun *run, GError **error)
{
  g_auto(RpScene) scene = { 0 };
  int duration = rp_run_get_duration(run);

  if (!check_size(run, error))
    return FALSE;
  rp_run_sample(run, 0, &scene);
  rp_json_write_int(baker->writer, "riposte_timeline", TIMELINE_VERSION);
  rp_json_write_int(baker->writer, "width", scene.width);
  rp_json_write_int(baker->writer, "height", scene.height);
  write_value(baker->writer, "color", COLOR, (Value){ scene.color });
  rp_json_write_int(baker->writer, "duration", duration);

  rp_json_begin_array(baker->writer, "order", RP_JSON_BLOCK);
  for (int tick = 0; tick <= duration; tick++) {
    if (tick % TICKS_PER_REPORT == 0 && !rp_export_job_advance(job, tick / (duration + 1.0), error))
      return FALSE;
    rp_run_sample(run, tick, &scene);
    bake_scene(baker, &scene);
  }
  rp_json_end(baker->writer);
  return TRUE;
}

gboolean
rp_export_timeline(const RpExportJob *job, GFile *target, GError **error)
{
  g_autoptr(RpBundle) bundle = rp_bundle_new(job, &(RpBundleOptions){ 0 }, error);
  g_autoptr(RpRun) run = bundle != NULL ? rp_bundle_play(bundle, job, error) : NULL;
  g_auto(Baker) baker = {
    rp_json_writer_new(),
    track_new(camera_properties),
    g_ptr_array_new_with_free_func(track_free),
    g_hash_table_new_full(NULL, NULL, NULL, group_free),
    g_array_new(FALSE, TRUE, sizeof(int)),
  };

  rp_json_begin_object(baker.writer, NULL, RP_JSON_BLOCK);
  if (run == NULL || !bake(&baker, job, run, error))
    return FALSE;
  write_tracks(&baker, run);
  write_music(baker.writer, run);
  write_pictures(baker.writer, rp_run_get_program(run));
  rp_run_write_json(run, baker.writer);
  rp_json_end(baker.writer);

  g_autoptr(GBytes) text = rp_json_writer_finish(baker.writer);
  return rp_output_save(target, text, job->cancellable, error);
}
