/* The dialog that asks what each dropped or chosen thing is, and imports them as one undo step. */
#pragma once

#include <adwaita.h>

#include "editor/session/session.h"
#include "import/parcels/sorting.h"

G_BEGIN_DECLS

#define RP_TYPE_IMPORT_DIALOG (rp_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpImportDialog, rp_import_dialog, RP, IMPORT_DIALOG, AdwWindow)

/* Opens it over @parent, for a copy of @offer. */
void rp_import_dialog_present(GtkWindow *parent, RpSession *project, const RpOffer *offer);

G_END_DECLS
