/* What each folder of the editor adds to a window: panes, actions and files that it takes by
 * drop. */
#pragma once

#include "editor/session/session.h"
#include "editor/widgets/shortcuts.h"

G_BEGIN_DECLS

typedef enum {
  RP_AREA_STAGE,     /* the top of the middle */
  RP_AREA_TRANSPORT, /* the bar below the stage */
  RP_AREA_THING,     /* a tab below that, for the open thing */
  RP_AREA_RUN,       /* a tab beside those, for the run; offered whatever is open */
} RpArea;

typedef struct {
  const char *name;
  const char *title; /* marked for translation */
  RpArea area;
  int order; /* among the tabs */
  /* For RP_AREA_THING: the project's key that it edits, such as "battles"; and the keys of that
   * record that it shows, such as "commands", separated by spaces. A selection within one of those
   * brings the tab forward, and the form leaves them out. Without keys, it lists the section. */
  const char *section;
  const char *keys;
  /* Called when the pane is first shown for a session. The widget lives no longer than that. */
  GtkWidget *(*create)(RpSession *session);
  /* A number to show on the tab, asked for whenever the problems change. May be NULL. */
  guint (*count)(RpSession *session);
  /* Appends further keys that the form leaves out of the record at @path of the section, each with
   * a space after it. May be NULL. */
  void (*add_idle_keys)(RpNode *root, const char *path, GString *keys);
} RpPane;

typedef struct {
  const char *title;           /* marked for translation: the heading of its shortcuts */
  const RpPane *panes;         /* ends with an empty row; may be NULL */
  const RpShortcut *shortcuts; /* likewise. They give way to a text field that has the focus. */
  /* Inserts the feature's action group into @window, once for each session. May be NULL. */
  void (*attach)(GtkWindow *window, RpSession *session);
  /* Offers a GFile list that was dropped on the window; returns whether it took it. May be NULL. */
  gboolean (*drop)(GtkWindow *window, RpSession *session, GSList *files);
} RpFeature;

/* The RpPanes of all features for @area, in their order. */
GPtrArray *rp_panes_list(RpArea area);
/* Whether @key, which may be NULL, is one of the keys of @pane. */
gboolean rp_pane_shows_key(const RpPane *pane, const char *key);

G_END_DECLS
