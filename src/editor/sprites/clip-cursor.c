#include "editor/sprites/clip-cursor.h"

#include "model/editing/edits.h"

struct _RpClipCursor {
  GObject parent_instance;
  RpSession *session;
  char *sprite_path;
  RpNode *sprite;
  char *path;
  int frame;
  int direction;
};

G_DEFINE_FINAL_TYPE(RpClipCursor, rp_clip_cursor, G_TYPE_OBJECT)

static guint changed_signal;
static guint moved_signal;
static guint stepped_signal;

static void
announce(RpClipCursor *self)
{
  self->frame = MAX(0, MIN(self->frame, rp_clip_count_frames(rp_clip_cursor_get_clip(self)) - 1));
  g_signal_emit(self, changed_signal, 0);
  g_signal_emit(self, moved_signal, 0);
}

/* Selecting another field of the same sprite leaves the clip as it was. */
static char *
choose_clip(RpClipCursor *self, const char *sprite_path)
{
  RpNode *root = rp_session_get_root(self->session);
  g_autofree char *clips = rp_path_join(sprite_path, "clips", NULL);
  g_autofree char *selected = rp_path_truncate(rp_session_get_selection(self->session), 4);
  const char *const candidates[] = { selected, self->path };
  const char *first = rp_node_get_key(rp_path_lookup(root, clips), 0);

  for (guint i = 0; i < G_N_ELEMENTS(candidates) && candidates[i] != NULL; i++) {
    g_autofree char *parent = rp_path_get_parent(candidates[i]);

    if (g_str_equal(parent, clips) && rp_path_lookup(root, candidates[i]) != NULL)
      return g_strdup(candidates[i]);
  }
  return first != NULL ? rp_path_join(clips, first, NULL) : NULL;
}

static void
follow_session(RpClipCursor *self)
{
  g_autofree char *open = rp_session_dup_open_path(self->session, "sprites");
  RpNode *sprite = open != NULL ? rp_path_lookup(rp_session_get_root(self->session), open) : NULL;
  g_autofree char *path = sprite != NULL ? choose_clip(self, open) : NULL;
  gboolean is_same_clip = g_strcmp0(path, self->path) == 0;

  if (sprite == self->sprite && is_same_clip)
    return;
  if (!is_same_clip)
    self->frame = 0;
  rp_node_unref(self->sprite);
  self->sprite = rp_node_ref(sprite);
  g_free(self->sprite_path);
  self->sprite_path = sprite != NULL ? g_steal_pointer(&open) : NULL;
  g_free(self->path);
  self->path = g_steal_pointer(&path);
  announce(self);
}

static void
rp_clip_cursor_finalize(GObject *object)
{
  RpClipCursor *self = RP_CLIP_CURSOR(object);

  g_object_unref(self->session);
  g_free(self->sprite_path);
  rp_node_unref(self->sprite);
  g_free(self->path);
  G_OBJECT_CLASS(rp_clip_cursor_parent_class)->finalize(object);
}

static void
rp_clip_cursor_class_init(RpClipCursorClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_clip_cursor_finalize;
  changed_signal = g_signal_new("changed", RP_TYPE_CLIP_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  stepped_signal = g_signal_new("stepped", RP_TYPE_CLIP_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new("moved", RP_TYPE_CLIP_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
rp_clip_cursor_init(RpClipCursor *self)
{
}

RpClipCursor *
rp_clip_cursor_new(RpSession *session)
{
  RpClipCursor *self = g_object_new(RP_TYPE_CLIP_CURSOR, NULL);

  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(follow_session), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(follow_session), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "art-changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
  follow_session(self);
  return self;
}

RpSession *
rp_clip_cursor_get_session(RpClipCursor *self)
{
  return self->session;
}

RpArtLibrary *
rp_clip_cursor_get_art(RpClipCursor *self)
{
  return rp_session_get_art(self->session);
}

RpNode *
rp_clip_cursor_get_sprite(RpClipCursor *self)
{
  return self->sprite;
}

const char *
rp_clip_cursor_get_sprite_path(RpClipCursor *self)
{
  return self->sprite_path;
}

RpNode *
rp_clip_cursor_get_clip(RpClipCursor *self)
{
  return self->path != NULL ? rp_path_lookup(self->sprite, self->path + strlen(self->sprite_path))
                            : NULL;
}

const char *
rp_clip_cursor_get_path(RpClipCursor *self)
{
  return self->path;
}

int
rp_clip_cursor_get_frame(RpClipCursor *self)
{
  return self->frame;
}

void
rp_clip_cursor_set_frame(RpClipCursor *self, int frame)
{
  int count = MAX(1, rp_clip_count_frames(rp_clip_cursor_get_clip(self)));

  frame = (frame % count + count) % count;
  if (frame == self->frame)
    return;
  self->frame = frame;
  g_signal_emit(self, moved_signal, 0);
  g_signal_emit(self, stepped_signal, 0);
}

int
rp_clip_cursor_get_direction(RpClipCursor *self)
{
  return self->direction;
}

void
rp_clip_cursor_set_direction(RpClipCursor *self, int direction)
{
  if (direction == self->direction)
    return;
  self->direction = direction;
  announce(self);
}

void
rp_clip_cursor_commit(RpClipCursor *self, RpNode *clip, const char *label, const char *merge_key)
{
  g_autoptr(RpNode) edited = clip;
  g_autofree char *path = g_strdup(self->path);
  g_autofree char *key =
      merge_key != NULL ? g_strdup_printf("%s %s %d", merge_key, path, self->frame) : NULL;

  if (path == NULL || rp_node_equal(edited, rp_clip_cursor_get_clip(self)))
    return;
  /* Undo then comes back to this clip. */
  rp_session_select(self->session, path);
  rp_session_set(self->session, path, g_steal_pointer(&edited), label, key);
}

void
rp_clip_cursor_set(RpClipCursor *self, const char *path, RpNode *value, const char *label,
                   const char *merge_key)
{
  RpNode *clip = rp_node_ref(rp_clip_cursor_get_clip(self));

  rp_record_put_at(&clip, path, value);
  rp_clip_cursor_commit(self, clip, label, merge_key);
}
