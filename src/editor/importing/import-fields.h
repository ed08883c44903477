/* The import dialog's settings: how to cut, the current clip's cells, the figure and its aliases.
 * Only those that mean something for the art and its layout are on show. */
#pragma once

#include "art/importing/source.h"
#include "editor/sprites/clip-cursor.h"

G_BEGIN_DECLS

#define RP_TYPE_IMPORT_FIELDS (rp_import_fields_get_type())
G_DECLARE_FINAL_TYPE(RpImportFields, rp_import_fields, RP, IMPORT_FIELDS, GtkGrid)

/* Ties it to the @cursor of a draft's session, whose sprite is from @source, once. */
void rp_import_fields_bind(RpImportFields *self, RpClipCursor *cursor, const RpSource *source);
/* Shows or hides the fields that are seldom needed. */
void rp_import_fields_set_detailed(RpImportFields *self, gboolean is_detailed);

G_END_DECLS
