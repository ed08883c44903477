/* A clipping: named things on their way from one project to another, with all that they need.
 *
 * It is itself a project, which also says where its files are and which things were chosen. */
#pragma once

#include <gio/gio.h>

#include "model/editing/transplant.h"

G_BEGIN_DECLS

#define RP_CLIPPING_MIME_TYPE "application/x-riposte-clipping"

/* The clipping of the things at @paths in @root, a project in @folder. */
GBytes *rp_clipping_write(RpNode *root, GFile *folder, GStrv paths);

typedef struct {
  RpTransplant transplant;
  GStrv chosen;  /* the paths that the chosen things now have */
  guint n_files; /* that were copied */
} RpPasted;

void rp_pasted_clear(RpPasted *pasted);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpPasted, rp_pasted_clear)

/* Pastes @clipping into @root, a project in @folder, and fills in @pasted. Files are copied there
 * if @takes_files, and are otherwise used where they are. It blocks. */
gboolean rp_clipping_paste(GBytes *clipping, RpNode *root, GFile *folder, gboolean takes_files,
                           RpPasted *pasted, GError **error);

G_END_DECLS
