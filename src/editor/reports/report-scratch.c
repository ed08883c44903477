#include "editor/reports/report-scratch.h"

#include <glib/gi18n.h>

typedef struct {
  RpReport *report;
  char *name;
  RpNode *mapping; /* as it was at first, for while an edit has broken or removed it */
  char *battle;    /* that lends its arena; may be NULL */
} Scratch;

static void
free_scratch(gpointer data)
{
  Scratch *scratch = data;

  rp_report_unref(scratch->report);
  g_free(scratch->name);
  rp_node_unref(scratch->mapping);
  g_free(scratch->battle);
  g_free(scratch);
}

static RpNode *
derive(RpNode *root, RpPlaybackOptions *options, gpointer data)
{
  const Scratch *scratch = data;
  g_autoptr(RpReportBattle) read =
      rp_report_to_battle(scratch->report, root, scratch->name, scratch->battle, NULL);

  if (read == NULL)
    read = rp_report_read(scratch->report, root, scratch->mapping, scratch->battle, NULL);
  /* An empty stage is better than another battle under the report's title. */
  options->battle = read != NULL ? g_intern_string(read->battle) : "";
  return rp_node_ref(read != NULL ? read->root : root);
}

static char *
make_title(GFile *file, const char *winner)
{
  g_autofree char *name = rp_input_get_name(file);

  if (g_strcmp0(winner, "left") == 0)
    return g_strdup_printf(_("Report %s, won by the left side"), name);
  if (g_strcmp0(winner, "right") == 0)
    return g_strdup_printf(_("Report %s, won by the right side"), name);
  if (winner != NULL)
    return g_strdup_printf(_("Report %s, a draw"), name);
  return g_strdup_printf(_("Report %s"), name);
}

void
rp_report_scratch_play(RpSession *session, RpReport *report, GFile *file, const char *mapping,
                       const char *winner)
{
  RpPlayer *player = rp_session_get_player(session);
  RpNode *mappings = rp_node_get(rp_session_get_root(session), "reports");
  g_autofree char *title = make_title(file, winner);
  Scratch *scratch = g_new(Scratch, 1);

  *scratch = (Scratch){ rp_report_ref(report), g_strdup(mapping),
                        rp_node_ref(rp_node_get(mappings, mapping)),
                        g_strdup(rp_player_get_battle(player)) };
  rp_player_set_scratch(player, &(RpScratch){ title, derive, scratch, free_scratch, file });
  rp_player_seek(player, 0);
  rp_player_set_playing(player, TRUE);
}
