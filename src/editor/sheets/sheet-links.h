/* Imports each linked spreadsheet of a session again when it is saved, as one undo step. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_SHEET_LINKS (rp_sheet_links_get_type())
G_DECLARE_FINAL_TYPE(RpSheetLinks, rp_sheet_links, RP, SHEET_LINKS, GObject)

RpSheetLinks *rp_sheet_links_new(RpSession *session);

/* Tries the files that were refused again, which says why for as long as they are. */
void rp_sheet_links_remind(RpSheetLinks *self);

/* Notes that @session has seen the version @etag of @file. Only another version comes in again, so
 * what is changed in the editor stays until then. */
void rp_sheet_links_note_version(RpSession *session, GFile *file, const char *etag);

G_END_DECLS
