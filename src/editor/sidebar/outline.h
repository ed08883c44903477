/* What the sidebar lists. Each row is a string:
 *
 *   "/moves"               a section: any map of the project's field table
 *   "moves/Fire/Strong"    a folder of that section
 *   "/moves/slash"         a thing
 *   "/moves/slash/amount"  a place within one, which a search has found
 *   ":sounds/hit.wav"      a sound file */
#pragma once

#include <gio/gio.h>

#include "model/tree/path.h"

G_BEGIN_DECLS

/* The row for the project's own settings, and the headings of the sounds and of the places that a
 * search finds. */
#define RP_OUTLINE_SETTINGS ""
#define RP_OUTLINE_SOUNDS "sounds"
#define RP_OUTLINE_MATCHES "matches"

/* How many places within things a search gives at most. */
#define RP_OUTLINE_MAX_MATCHES 200

typedef enum {
  RP_ROW_SETTINGS,
  RP_ROW_MATCHES,
  RP_ROW_SOUNDS,
  RP_ROW_SECTION,
  RP_ROW_FOLDER,
  RP_ROW_SOUND,
  RP_ROW_THING,
  RP_ROW_MATCH,
} RpRowKind;

static inline gboolean
rp_row_kind_folds(RpRowKind kind)
{
  return kind == RP_ROW_SOUNDS || kind == RP_ROW_SECTION || kind == RP_ROW_FOLDER;
}

RpRowKind rp_outline_get_kind(const char *row);
/* The field of the section that @row is or lies in, or NULL. */
const RpField *rp_outline_get_section(const char *row);
/* The folder that @row is or lies directly in, or "". The caller frees it. */
char *rp_outline_get_folder(RpNode *root, const char *row);
/* The row of @folder in @section; for "", that of the section. The caller frees it. */
char *rp_outline_name_folder(const RpField *section, const char *folder);

/* The RpFields of all sections, in the order that a designer meets them. */
GPtrArray *rp_outline_list_sections(void);

/* What is listed beside the project's things. Each ends with NULL, or is NULL. */
typedef struct {
  GStrv folded; /* the rows whose contents are left out */
  GStrv sounds; /* paths */
} RpOutlineExtras;

/* Every section with its folders and things, but for the less common sections that are empty. */
GStrv rp_outline_list(RpNode *root, const RpOutlineExtras *extras);

/* Searches on a worker, in any letter case, for the things whose names or folders contain @text,
 * under their headings; and then for the names and values within things that do. */
void rp_outline_search_async(RpNode *root, const char *text, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
GStrv rp_outline_search_finish(GAsyncResult *result, GError **error);

G_END_DECLS
