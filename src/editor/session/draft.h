/* A draft: the copy of a modified project that is kept so that a crash loses only a few seconds.
 *
 * Each draft has a file of its own and holds a lock beside it, so a draft whose lock is free was
 * left by an editor that is gone. Its file stays until it is discarded or the project is saved. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_DRAFT (rp_draft_get_type())
G_DECLARE_FINAL_TYPE(RpDraft, rp_draft, RP, DRAFT, GObject)

/* The longest that an edit waits before it is written. */
#define RP_DRAFT_DELAY_MS 2000

/* Keeps a draft of @session from now on, whenever that is modified. */
RpDraft *rp_draft_new(RpSession *session);
/* Stops keeping the draft, and deletes it. */
void rp_draft_discard(RpDraft *self);

/* Takes the lock of a draft that was left behind, or returns NULL if there is none. */
RpDraft *rp_draft_claim_abandoned(void);
/* The name of that draft's project. */
const char *rp_draft_get_name(RpDraft *self);
/* Reads it into a modified session, whose draft it is from then on. */
void rp_draft_recover_async(RpDraft *self, GAsyncReadyCallback callback, gpointer user_data);
RpSession *rp_draft_recover_finish(RpDraft *self, GAsyncResult *result, GError **error);

G_END_DECLS
