/* The places where a project names a file. */
#pragma once

#include <gio/gio.h>

#include "model/node.h"

G_BEGIN_DECLS

typedef struct {
  char *place;      /* the path of the field in the document */
  const char *file; /* its value, borrowed from the document */
  RpNames sort;     /* RP_NAMES_IMAGE, RP_NAMES_SOUND, or none for a file that no battle needs */
} RpFileUse;

/* Lists the RpFileUses of @root. */
GArray *rp_file_uses_find(RpNode *root);

G_END_DECLS
