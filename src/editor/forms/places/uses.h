/* Finding what uses some named things, and the dialog that lists those places. */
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
  GStrv paths;       /* of the things */
  GPtrArray *places; /* the paths of the uses that lie outside them */
  RpUsesFound on_found;
};

/* Finds the uses of the things at @paths. @on_found gets those of the root that is current by
 * then, unless the window of @widget has closed. */
void rp_uses_find(GtkWidget *widget, RpSession *session, GStrv paths, RpUsesFound on_found);

/* Makes a dialog over that window with a way to go to each place. It keeps @uses alive, and still
 * needs its words and its responses. */
AdwMessageDialog *rp_uses_create_dialog(RpUses *uses);

G_END_DECLS
