/* The dialog that shows how art will be cut, lets the designer adjust that, and imports it. */
#pragma once

#include <adwaita.h>

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_IMPORT_DIALOG (rp_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpImportDialog, rp_import_dialog, RP, IMPORT_DIALOG, AdwWindow)

/* Opens it over @parent, for what rp_import_draft_new() takes. */
void rp_import_dialog_present(GtkWindow *parent, RpSession *project, GPtrArray *offered,
                              const char *name);

G_END_DECLS
