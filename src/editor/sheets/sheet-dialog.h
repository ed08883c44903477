/* The dialog that maps the sheets of a workbook, shows what they add and change, and imports them.
 */
#pragma once

#include <adwaita.h>

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_SHEET_DIALOG (rp_sheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpSheetDialog, rp_sheet_dialog, RP, SHEET_DIALOG, AdwWindow)

void rp_sheet_dialog_present(GtkWindow *parent, RpSession *session, GFile *file);

G_END_DECLS
