#include "analysis/surveys/sent-events.h"

#include "analysis/surveys/command-kinds.h"
#include "analysis/surveys/step-index.h"

static void
add_sent_by(GHashTable *sent, RpNode *sender)
{
  const char *event = rp_node_as_text(rp_node_get(sender, "event"));

  if (event != NULL)
    g_hash_table_add(sent, (gpointer)event);
}

static void
add_sent_by_each(GHashTable *sent, RpNode *senders)
{
  for (guint i = 0; i < rp_node_get_length(senders); i++)
    add_sent_by(sent, rp_node_get_nth(senders, i));
}

GHashTable *
rp_sent_events_gather(RpNode *root)
{
  GHashTable *sent = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) places = rp_steps_list(root);
  RpNode *battles = rp_node_get(root, "battles");

  for (guint i = 0; i < places->len; i++)
    add_sent_by(sent, g_array_index(places, RpStepPlace, i).step);
  for (guint i = 0; i < rp_node_get_length(battles); i++) {
    add_sent_by_each(sent, rp_battle_get_command_kinds(rp_node_get_nth(battles, i)));
    add_sent_by_each(sent, rp_node_get(rp_node_get_nth(battles, i), "events"));
  }
  return sent;
}
