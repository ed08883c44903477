#include "art/importing/clip-merge.h"

#include "art/clip-edits.h"
#include "model/editing/edits.h"
#include "model/tree/children.h"

/* A skeleton's rate strays this much to fit whole frames; any more is the designer's doing. */
#define RATE_SLACK 0.05

gboolean
rp_fields_differ(const RpNode *a, const RpNode *b, const char *key)
{
  return !rp_node_equal(rp_node_get(a, key), rp_node_get(b, key));
}

static void
carry(RpNode **record, const RpNode *old, const char *key)
{
  rp_record_put(record, key, rp_node_ref(rp_node_get(old, key)));
}

/* A table from the name of each picture of @clip to the first frame that shows it, plus 1. */
static GHashTable *
index_pictures(const RpNode *clip)
{
  GHashTable *pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (int i = rp_clip_count_frames(clip); i > 0; i--)
    g_hash_table_insert(pictures, rp_clip_name_picture(clip, i - 1), GINT_TO_POINTER(i));
  return pictures;
}

/* The frame of @clip, which has those @pictures, that shows what frame @index of @other does; or
 * -1. If several do, the one at the same place wins. */
static int
find_picture(const RpNode *clip, GHashTable *pictures, const RpNode *other, int index)
{
  g_autofree char *wanted = rp_clip_name_picture(other, index);
  g_autofree char *there =
      index < rp_clip_count_frames(clip) ? rp_clip_name_picture(clip, index) : NULL;

  return g_strcmp0(there, wanted) == 0 ? index
                                       : GPOINTER_TO_INT(g_hash_table_lookup(pictures, wanted)) - 1;
}

gboolean
rp_clip_has_picture(const RpNode *clip, const RpNode *other, int index)
{
  g_autoptr(GHashTable) pictures = index_pictures(clip);

  return find_picture(clip, pictures, other, index) >= 0;
}

static gboolean
shows_all_of(const RpNode *clip, const RpNode *other)
{
  g_autoptr(GHashTable) pictures = index_pictures(clip);

  for (int i = 0; i < rp_clip_count_frames(other); i++) {
    if (find_picture(clip, pictures, other, i) < 0)
      return FALSE;
  }
  return TRUE;
}

/* Whether the source still has the pictures that @old was arranged from. A strip says how many it
 * had; in other art, a picture that the designer removed cannot be told from a new one. */
static gboolean
has_same_pictures(const RpNode *old, const RpNode *fresh)
{
  gboolean is_same_run =
      rp_node_get(fresh, "sequence") == NULL && !rp_fields_differ(old, fresh, "frames");

  return shows_all_of(fresh, old) && (is_same_run || shows_all_of(old, fresh));
}

static gboolean
has_timing(const RpNode *clip)
{
  return rp_node_get(rp_clip_get_frame(clip, 0), "ms") != NULL ||
         (rp_node_get(clip, "fps") != NULL && rp_node_get(clip, "sequence") != NULL);
}

/* Markers stay on their pictures, wherever those have moved. */
static RpNode *
follow_markers(const RpNode *old, const RpNode *clip)
{
  const RpNode *markers = rp_node_get(old, "markers");
  g_autoptr(GHashTable) pictures = index_pictures(clip);
  RpNode *moved = rp_node_new_map(NULL, 0, FALSE);

  for (guint i = 0; i < rp_node_get_length(markers); i++) {
    int was = (int)MIN(rp_node_as_int(rp_node_get_nth(markers, i)), rp_clip_count_frames(old) - 1);
    int now = find_picture(clip, pictures, old, was);

    rp_record_put(&moved, rp_node_get_key(markers, i),
                  rp_node_new_int(now >= 0 ? now : MIN(was, rp_clip_count_frames(clip) - 1)));
  }
  return moved;
}

static void
follow_pivots(RpNode **clip, const RpNode *old)
{
  g_autoptr(GHashTable) pictures = index_pictures(old);
  g_autoptr(GArray) frames = rp_children_new(0);
  RpNode *frame;

  for (int i = 0; (frame = rp_clip_get_frame(*clip, i)) != NULL; i++) {
    int was = find_picture(old, pictures, *clip, i);
    const RpNode *model = was >= 0 ? rp_clip_get_frame(old, was) : frame;

    frame = rp_node_ref(frame);
    carry(&frame, model, "pivot");
    carry(&frame, model, "points");
    rp_children_add(frames, NULL, frame);
  }
  if (frames->len > 0)
    rp_record_put(clip, "sequence", rp_children_to_list(frames));
  carry(clip, old, "pivot");
}

RpNode *
rp_clip_merge(const RpNode *old, RpNode *fresh, gboolean same_cut)
{
  RpNode *clip = rp_node_ref(fresh);

  /* The order and times are the designer's, unless the file has its own or other pictures. */
  if (!has_timing(fresh)) {
    if (same_cut && has_same_pictures(old, fresh))
      carry(&clip, old, "sequence");
    carry(&clip, old, "fps");
    carry(&clip, old, "pingpong");
    carry(&clip, old, "repeats");
  }
  carry(&clip, old, "loop");
  carry(&clip, old, "points");
  rp_record_put(&clip, "markers", follow_markers(old, clip));
  if (!rp_fields_differ(old, fresh, "cell"))
    follow_pivots(&clip, old);
  return clip;
}

/* The name of an event of @fresh that has a marker on @frame in @old, or NULL. */
static const char *
find_event_at(const RpNode *old, const RpNode *fresh, const RpNode *frame)
{
  const RpNode *events = rp_node_get(fresh, "markers");

  for (guint i = 0; i < rp_node_get_length(events); i++) {
    if (rp_node_equal(rp_node_get(rp_node_get(old, "markers"), rp_node_get_key(events, i)), frame))
      return rp_node_get_key(events, i);
  }
  return NULL;
}

/* Events are where the file has them. Another marker goes along with an event on its frame. */
static RpNode *
follow_events(const RpNode *old, const RpNode *fresh)
{
  const RpNode *markers = rp_node_get(old, "markers");
  RpNode *events = rp_node_get(fresh, "markers");
  RpNode *moved = events != NULL ? rp_node_ref(events) : rp_node_new_map(NULL, 0, FALSE);

  for (guint i = 0; i < rp_node_get_length(markers); i++) {
    RpNode *frame = rp_node_get_nth(markers, i);
    const char *event = find_event_at(old, fresh, frame);
    gint64 now = rp_node_as_int(event != NULL ? rp_node_get(events, event) : frame);

    if (rp_node_get(events, rp_node_get_key(markers, i)) == NULL)
      rp_record_put(&moved, rp_node_get_key(markers, i),
                    rp_node_new_int(MIN(now, rp_clip_count_frames(fresh))));
  }
  return moved;
}

RpNode *
rp_clip_merge_animation(RpNode *old, const RpNode *fresh)
{
  RpNode *clip = rp_node_ref(old);
  double pace = rp_node_get_number(old, "fps") / rp_node_get_number(fresh, "fps");

  /* Frames that the designer picked still mean the same moments. */
  if (rp_node_get(old, "sequence") != NULL && !rp_fields_differ(old, fresh, "frames"))
    return clip;
  if (rp_fields_differ(old, fresh, "frames") && ABS(pace - 1) < RATE_SLACK)
    carry(&clip, fresh, "fps");
  carry(&clip, fresh, "frames");
  carry(&clip, fresh, "sequence");
  rp_record_put(&clip, "markers", follow_events(old, fresh));
  return clip;
}
