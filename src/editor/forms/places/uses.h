/* Finding what uses a named thing, and the dialog that lists those places. */
#pragma once

#include <adwaita.h>

#include "editor/session/session.h"

G_BEGIN_DECLS

typedef struct RpUses RpUses;

/* Hears the borrowed @uses. */
typedef void (*RpUsesFound)(RpUses *uses);

struct RpUses {
  GtkWidget *window;
  RpSession *session;
  RpNode *root;      /* that was searched */
  char *path;        /* of the thing */
  GPtrArray *places; /* paths */
  RpUsesFound on_found;
};

/* Finds the uses of the thing at @path. @on_found gets those of the root that is current by then,
 * unless the window of @widget has closed. */
void rp_uses_find(GtkWidget *widget, RpSession *session, const char *path, RpUsesFound on_found);

/* Makes a dialog over that window with a way to go to each place. It keeps @uses alive, and still
 * needs its words and its responses. */
AdwMessageDialog *rp_uses_create_dialog(RpUses *uses);

G_END_DECLS
