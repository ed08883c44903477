/* What the files of the log pane share. */
#pragma once

#include "editor/forms/pickers/picker.h"
#include "editor/session/session.h"
#include "editor/table/row-view.h"

G_BEGIN_DECLS

#define RP_TYPE_LOG_PANE (rp_log_pane_get_type())
G_DECLARE_FINAL_TYPE(RpLogPane, rp_log_pane, RP, LOG_PANE, GtkBox)

struct _RpLogPane {
  GtkBox parent_instance;
  RpSession *session;
  RpPlayer *player;
  RpPlayback *playback; /* the one listed, which follows the player's only while on show */
  GArray *entries;      /* for each row, the index of its event */
  guint n_past;         /* how many rows lie at or before the playhead */
  int explained;        /* the event whose reasons are on show, or RP_NONE */

  char *actor; /* NULL for everyone */
  const RpChoice *group;
  GHashTable *stops; /* the set of what pauses playback, as the keys of its picker */
  int stopped_at;    /* the tick of a pause that playback has not yet left, or -1 */

  RpPicker *actor_picker;
  RpPicker *group_picker;
  RpPicker *stop_picker;

  /* From the template */
  GtkBox *filters;
  GtkBox *tools;
  RpRowView *view;
  GtkWidget *empty_hint;
  GtkBox *reasons;
};

/* log-pane.c */

/* Lists the player's playback anew. */
void rp_log_pane_list(RpLogPane *self);
/* Takes the playhead to the event at @index, watches its actor, and explains it. */
void rp_log_pane_go_to(RpLogPane *self, int index);
/* Opens the command, step or transition of that event. */
void rp_log_pane_reveal(RpLogPane *self, int index);

/* log-reasons.c */

/* Shows the reasons for the event at @index, or a hint for RP_NONE. */
void rp_log_pane_explain(RpLogPane *self, int index);

/* log-tools.c */

/* A picker of the toolbar. Its texts are marked for translation. */
typedef struct {
  const char *name;
  const char *face;
  void (*fill)(RpLogPane *self, GArray *options);
  void (*choose)(RpLogPane *self, const char *key);
  RpPickerFlags flags;
  const char *tooltip; /* may be NULL */
} RpLogTool;

/* Appends one to @box, which owns it. */
RpPicker *rp_log_pane_add_tool(RpLogPane *self, GtkBox *box, const RpLogTool *tool);
void rp_log_pane_add_filters(RpLogPane *self);
/* Borrows the player's run, which is newer than the listed one while the log is out of sight. */
const RpRun *rp_log_pane_get_played_run(RpLogPane *self);
/* Borrows the name of the machine of that run's @actor, if the filter lets the actor through. */
const char *rp_log_pane_find_machine(RpLogPane *self, int actor);

/* log-stops.c and log-sending.c: each adds its picker. */

void rp_log_pane_add_stops(RpLogPane *self);
void rp_log_pane_add_sending(RpLogPane *self);

G_END_DECLS
