#include "editor/machines/ignored.h"

#include "editor/machines/machine.h"

static char *
name_hole(const char *state, const char *event)
{
  return g_strconcat(state, "\n", event, NULL);
}

static GtkBitset *
find_actors(const RpPlayback *playback, const char *machine)
{
  GtkBitset *actors = gtk_bitset_new_empty();

  for (int actor = 0; actor < rp_run_count_actors(rp_playback_get_run(playback)); actor++) {
    if (g_strcmp0(rp_machine_find_for_actor(playback, actor), machine) == 0)
      gtk_bitset_add(actors, actor);
  }
  return actors;
}

GHashTable *
rp_ignored_count(const RpPlayback *playback, const char *machine)
{
  GHashTable *counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GtkBitset) actors = find_actors(playback, machine);
  const RpEvent *event;

  for (int i = 0; (event = rp_run_get_event(rp_playback_get_run(playback), i)) != NULL; i++) {
    if (event->kind == RP_EVENT_IGNORED && event->from != NULL &&
        gtk_bitset_contains(actors, event->actor)) {
      char *hole = name_hole(event->from, event->name);
      guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, hole));

      g_hash_table_insert(counts, hole, GUINT_TO_POINTER(count + 1));
    }
  }
  return counts;
}

guint
rp_ignored_get_count(GHashTable *counts, const char *state, const char *event)
{
  g_autofree char *hole = name_hole(state, event);

  return GPOINTER_TO_UINT(g_hash_table_lookup(counts, hole));
}
