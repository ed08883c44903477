/* An import in the making: the sprite as the dialog has it, in a session of its own.
 *
 * The draft cuts the art again whenever its settings are edited, on a worker. */
#pragma once

#include "editor/session/session.h"
#include "import/parcels/parcel.h"

G_BEGIN_DECLS

/* Where the sprite is in the draft's session. */
#define RP_DRAFT_SPRITE "/sprites/draft"
#define RP_DRAFT_SETTINGS RP_DRAFT_SPRITE "/source"

#define RP_TYPE_IMPORT_DRAFT (rp_import_draft_get_type())
G_DECLARE_FINAL_TYPE(RpImportDraft, rp_import_draft, RP, IMPORT_DRAFT, GObject)

/* The signal "changed" says that work has started or ended. */

/* Starts from the pictures of @parcel, which @art has read. */
RpImportDraft *rp_import_draft_new(const RpParcel *parcel, RpArtLibrary *art);

/* Starts over, with the art as another @kind of thing. */
void rp_import_draft_set_kind(RpImportDraft *self, RpArtKind kind);

/* These are borrowed. */
RpSession *rp_import_draft_get_session(RpImportDraft *self);
/* What is in doubt about the cells, until the designer changes them; or NULL. */
GStrv rp_import_draft_get_doubts(RpImportDraft *self);
/* Why the art cannot be cut as the settings now ask; or NULL. */
const GError *rp_import_draft_get_error(RpImportDraft *self);

/* Whether the latest cut left out clips that the designer had deleted. */
gboolean rp_import_draft_lacks_clips(RpImportDraft *self);
/* Cuts the art again with those clips. The draft must be ready. */
void rp_import_draft_restore_clips(RpImportDraft *self);

/* Whether its sprite is what the settings ask for. */
gboolean rp_import_draft_is_ready(RpImportDraft *self);

G_END_DECLS
