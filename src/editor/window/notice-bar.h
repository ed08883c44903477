/* The bars below the header that wait for a decision: work to recover after a crash, and a file
 * that was changed from outside. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_NOTICE_BAR (rp_notice_bar_get_type())
G_DECLARE_FINAL_TYPE(RpNoticeBar, rp_notice_bar, RP, NOTICE_BAR, GtkBox)

/* The signal "recovered" (RpSession, RpDraft) hands over a draft that the user wants back. */

/* Watches the file of @session. */
void rp_notice_bar_set_session(RpNoticeBar *self, RpSession *session);

G_END_DECLS
