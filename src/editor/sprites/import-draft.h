/* An import in the making: the sprite as the dialog has it, in a session of its own.
 *
 * The draft reads the art, and cuts it again whenever its settings are edited, both on a worker. */
#pragma once

#include "art/importing/source.h"
#include "editor/session/session.h"

G_BEGIN_DECLS

/* Where the sprite is in the draft's session. */
#define RP_DRAFT_SPRITE "/sprites/draft"
#define RP_DRAFT_SETTINGS RP_DRAFT_SPRITE "/source"

#define RP_TYPE_IMPORT_DRAFT (rp_import_draft_get_type())
G_DECLARE_FINAL_TYPE(RpImportDraft, rp_import_draft, RP, IMPORT_DRAFT, GObject)

/* The signal "changed" says that work has started or ended. */

/* Starts to import the GFiles in @offered into @project. They replace the sprite called @name, or
 * if that is NULL the one that came from them before, if any. */
RpImportDraft *rp_import_draft_new(RpSession *project, GPtrArray *offered, const char *name);
void rp_import_draft_cancel(RpImportDraft *self);

/* These are borrowed. The source is NULL until it is read. */
RpSession *rp_import_draft_get_session(RpImportDraft *self);
RpSource *rp_import_draft_get_source(RpImportDraft *self);
/* The name of the sprite that it replaces, or NULL. */
const char *rp_import_draft_get_replaced(RpImportDraft *self);
/* Why the art cannot be read, or cut as the settings now ask; or NULL. */
const GError *rp_import_draft_get_error(RpImportDraft *self);

/* Whether the latest cut left out clips that the designer had deleted. */
gboolean rp_import_draft_lacks_clips(RpImportDraft *self);
/* Cuts the art again with those clips. The draft must be ready. */
void rp_import_draft_restore_clips(RpImportDraft *self);

/* Whether its sprite is what the settings ask for. */
gboolean rp_import_draft_is_ready(RpImportDraft *self);

G_END_DECLS
