#include "editor/session/player-private.h"
#include "model/fields/types.h"

G_DEFINE_FINAL_TYPE(RpPlayer, rp_player, G_TYPE_OBJECT)

typedef enum {
  PROP_PLAYBACK = 1,
  PROP_TICK,
  PROP_PLAYING,
  PROP_LOOPING,
  PROP_SPEED,
  PROP_LOOP_START,
  PROP_LOOP_END,
  PROP_BATTLE,
  PROP_ACTOR,
  PROP_CONTROL,
  PROP_LANGUAGE,
  PROP_SCRATCH,
} Property;

static GParamSpec *properties[PROP_SCRATCH + 1];

static void
notify(RpPlayer *self, Property property)
{
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

/* What is played */

static void
on_replayed(RpPlayer *self, GPtrArray *playbacks)
{
  g_autoptr(RpPlayback) replaced = self->playback;

  self->playback = g_ptr_array_steal_index(playbacks, 0);
  g_ptr_array_unref(self->others);
  self->others = g_ptr_array_ref(playbacks);
  g_object_freeze_notify(G_OBJECT(self));
  rp_player_move_playhead(self, self->wanted_tick);
  /* Notifications thaw in reverse, so panes hear of the playback before its tick. */
  notify(self, PROP_PLAYBACK);
  g_object_thaw_notify(G_OBJECT(self));
}

static gboolean
catch_up(GtkWidget *widget, GdkFrameClock *clock, gpointer replayer)
{
  rp_replayer_catch_up(replayer);
  return G_SOURCE_REMOVE;
}

/* The next frame waits a little for the replay, which would otherwise miss it and show in the one
 * after. */
static void
replay(RpPlayer *self)
{
  if (self->clock != NULL && !rp_replayer_is_busy(self->replayer))
    gtk_widget_add_tick_callback(self->clock, catch_up, g_object_ref(self->replayer),
                                 g_object_unref);
  rp_replayer_request(self->replayer, self->root, self->battle, self->language, self->scratch);
}

static void
start_over(RpPlayer *self, int tick)
{
  replay(self);
  g_object_set(self, "loop-start", 0, "loop-end", 0, NULL);
  rp_player_seek(self, tick);
}

static void
set_name(RpPlayer *self, char **slot, const char *name, Property property)
{
  g_autofree char *old = *slot;

  *slot = g_strdup(name);
  if (g_strcmp0(old, name) != 0)
    notify(self, property);
}

/* What @name, a key of the map @before, is called in @after. A name that vanishes while the count
 * stays the same has been renamed in place. */
static const char *
follow_name(const char *name, const RpNode *before, const RpNode *after)
{
  if (name == NULL || rp_node_get(after, name) != NULL || rp_node_get(before, name) == NULL)
    return name;
  if (rp_node_get_length(before) != rp_node_get_length(after))
    return NULL;
  return rp_node_get_key(after, rp_node_find_key(before, name));
}

static RpNode *
get_cast(const RpNode *battles, const char *battle)
{
  return battle != NULL ? rp_node_get(rp_node_get(battles, battle), "cast") : NULL;
}

static gboolean
has_skeletons(const RpNode *root)
{
  const RpNode *sprites = rp_node_get(root, "sprites");

  for (guint i = 0; i < rp_node_get_length(sprites); i++) {
    const RpNode *clips = rp_node_get(rp_node_get_nth(sprites, i), "clips");

    for (guint j = 0; j < rp_node_get_length(clips); j++) {
      if (rp_clip_is_skeletal(rp_node_get_nth(clips, j)))
        return TRUE;
    }
  }
  return FALSE;
}

void
rp_player_set_art(RpPlayer *self, RpArtLibrary *art)
{
  rp_replayer_set_art(self->replayer, art);
  if (has_skeletons(self->root))
    replay(self);
}

void
rp_player_set_root(RpPlayer *self, RpNode *root)
{
  g_autoptr(RpNode) old_root = self->root;
  RpNode *before = rp_node_get(old_root, "battles");
  RpNode *after = rp_node_get(root, "battles");
  const char *battle = follow_name(self->battle, before, after);
  const char *actor =
      follow_name(self->actor, get_cast(before, self->battle), get_cast(after, battle));

  self->root = rp_node_ref(root);
  g_object_freeze_notify(G_OBJECT(self));
  rp_player_watch(self, actor);
  set_name(self, &self->battle, battle != NULL ? battle : rp_node_get_key(after, 0), PROP_BATTLE);
  replay(self);
  g_object_thaw_notify(G_OBJECT(self));
}

void
rp_player_set_battle(RpPlayer *self, const char *battle)
{
  g_autofree char *name = g_strdup(battle);

  rp_player_set_scratch(self, NULL);
  if (g_strcmp0(self->battle, name) == 0)
    return;
  g_object_freeze_notify(G_OBJECT(self));
  set_name(self, &self->battle, name, PROP_BATTLE);
  start_over(self, 0);
  g_object_thaw_notify(G_OBJECT(self));
}

void
rp_player_set_scratch(RpPlayer *self, const RpScratch *scratch)
{
  RpScratch *old = self->scratch;

  if (old == NULL && scratch == NULL)
    return;
  self->scratch = scratch != NULL ? rp_scratch_share(scratch) : NULL;
  if (old == NULL)
    self->battle_tick = self->tick;
  if (old != NULL && scratch != NULL)
    replay(self);
  else
    start_over(self, scratch != NULL ? 0 : self->battle_tick);
  g_clear_pointer(&old, rp_scratch_unref);
  notify(self, PROP_SCRATCH);
}

void
rp_player_watch(RpPlayer *self, const char *actor)
{
  set_name(self, &self->actor, actor, PROP_ACTOR);
}

void
rp_player_set_control(RpPlayer *self, guint sides)
{
  if (self->control == sides)
    return;
  self->control = sides;
  rp_replayer_set_control(self->replayer, sides);
  replay(self);
  notify(self, PROP_CONTROL);
}

/* Reading */

guint
rp_player_get_control(RpPlayer *self)
{
  return self->control;
}

RpPlayback *
rp_player_get_playback(RpPlayer *self)
{
  return self->playback;
}

const RpRun *
rp_player_get_run(RpPlayer *self)
{
  return rp_playback_get_run(self->playback);
}

RpPlayback *
rp_player_get_other(RpPlayer *self, guint index)
{
  return index < self->others->len ? self->others->pdata[index] : NULL;
}

int
rp_player_get_duration(RpPlayer *self)
{
  int duration = rp_run_get_duration(rp_player_get_run(self));

  for (guint i = 0; i < self->others->len; i++)
    duration = MAX(duration, rp_run_get_duration(rp_playback_get_run(self->others->pdata[i])));
  return duration;
}

gboolean
rp_player_is_current(RpPlayer *self)
{
  return !rp_replayer_is_busy(self->replayer);
}

const char *
rp_player_get_battle(RpPlayer *self)
{
  return self->battle;
}

int
rp_player_get_watched(RpPlayer *self)
{
  return self->actor != NULL ? rp_run_find_actor(rp_playback_get_run(self->playback), self->actor)
                             : RP_NONE;
}

const RpScratch *
rp_player_get_scratch(RpPlayer *self)
{
  return self->scratch;
}

/* The object */

RpPlayer *
rp_player_new(RpNode *root)
{
  RpPlayer *self = g_object_new(RP_TYPE_PLAYER, NULL);
  g_autoptr(RpNode) bare_stage =
      rp_node_build(&rp_project_type, "stage", rp_node_ref(rp_node_get(root, "stage")), NULL);

  self->playback = rp_playback_new(bare_stage, NULL, NULL);
  rp_player_set_root(self, root);
  return self;
}

static void
rp_player_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RpPlayer *self = RP_PLAYER(object);

  switch ((Property)id) {
  case PROP_PLAYBACK:
    g_value_set_pointer(value, self->playback);
    break;
  case PROP_TICK:
    g_value_set_int(value, self->tick);
    break;
  case PROP_PLAYING:
    g_value_set_boolean(value, self->playing);
    break;
  case PROP_LOOPING:
    g_value_set_boolean(value, self->looping);
    break;
  case PROP_SPEED:
    g_value_set_double(value, self->speed);
    break;
  case PROP_LOOP_START:
    g_value_set_int(value, self->loop_start);
    break;
  case PROP_LOOP_END:
    g_value_set_int(value, self->loop_end);
    break;
  case PROP_BATTLE:
    g_value_set_string(value, self->battle);
    break;
  case PROP_ACTOR:
    g_value_set_string(value, self->actor);
    break;
  case PROP_CONTROL:
    g_value_set_uint(value, self->control);
    break;
  case PROP_LANGUAGE:
    g_value_set_string(value, self->language != NULL ? self->language : "");
    break;
  case PROP_SCRATCH:
    g_value_set_pointer(value, self->scratch);
    break;
  }
}

static void
set_language(RpPlayer *self, const char *language)
{
  if (self->language == language)
    return;
  self->language = language;
  notify(self, PROP_LANGUAGE);
  replay(self);
}

static void
rp_player_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RpPlayer *self = RP_PLAYER(object);

  switch (id) {
  case PROP_TICK:
    rp_player_seek(self, g_value_get_int(value));
    break;
  case PROP_PLAYING:
    rp_player_set_playing(self, g_value_get_boolean(value));
    break;
  case PROP_LOOPING:
    self->looping = g_value_get_boolean(value);
    break;
  case PROP_SPEED:
    self->speed = g_value_get_double(value);
    break;
  case PROP_LOOP_START:
    self->loop_start = g_value_get_int(value);
    break;
  case PROP_LOOP_END:
    self->loop_end = g_value_get_int(value);
    break;
  case PROP_BATTLE:
    rp_player_set_battle(self, g_value_get_string(value));
    break;
  case PROP_ACTOR:
    rp_player_watch(self, g_value_get_string(value));
    break;
  case PROP_LANGUAGE:
    set_language(self, g_intern_string(g_value_get_string(value)));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
rp_player_finalize(GObject *object)
{
  RpPlayer *self = RP_PLAYER(object);

  self->playing = FALSE;
  rp_player_update_clock(self);
  g_clear_weak_pointer(&self->clock);
  g_object_unref(self->replayer);
  g_clear_pointer(&self->scratch, rp_scratch_unref);
  rp_playback_unref(self->playback);
  g_ptr_array_unref(self->others);
  rp_node_unref(self->root);
  g_free(self->battle);
  g_free(self->actor);
  G_OBJECT_CLASS(rp_player_parent_class)->finalize(object);
}

static void
rp_player_class_init(RpPlayerClass *klass)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags plain = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  const GParamFlags explicit = plain | G_PARAM_EXPLICIT_NOTIFY;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = rp_player_get_property;
  object_class->set_property = rp_player_set_property;
  object_class->finalize = rp_player_finalize;

  properties[PROP_PLAYBACK] = g_param_spec_pointer("playback", NULL, NULL, readable);
  properties[PROP_TICK] = g_param_spec_int("tick", NULL, NULL, 0, G_MAXINT, 0, explicit);
  properties[PROP_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, explicit);
  properties[PROP_LOOPING] = g_param_spec_boolean("looping", NULL, NULL, FALSE, plain);
  properties[PROP_SPEED] = g_param_spec_double("speed", NULL, NULL, 0.1, 4, 1, plain);
  properties[PROP_LOOP_START] = g_param_spec_int("loop-start", NULL, NULL, 0, G_MAXINT, 0, plain);
  properties[PROP_LOOP_END] = g_param_spec_int("loop-end", NULL, NULL, 0, G_MAXINT, 0, plain);
  properties[PROP_BATTLE] = g_param_spec_string("battle", NULL, NULL, NULL, explicit);
  properties[PROP_ACTOR] = g_param_spec_string("actor", NULL, NULL, NULL, explicit);
  properties[PROP_CONTROL] = g_param_spec_uint("control", NULL, NULL, 0, G_MAXUINT, 0, readable);
  properties[PROP_LANGUAGE] = g_param_spec_string("language", NULL, NULL, "", explicit);
  properties[PROP_SCRATCH] = g_param_spec_pointer("scratch", NULL, NULL, readable);
  g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);

  g_signal_new("played", RP_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_INT, G_TYPE_INT);
}

static void
rp_player_init(RpPlayer *self)
{
  self->others = g_ptr_array_new();
  self->speed = 1;
  self->is_fresh = TRUE;
  self->replayer = rp_replayer_new();
  g_signal_connect_object(self->replayer, "finished", G_CALLBACK(on_replayed), self,
                          G_CONNECT_SWAPPED);
}
