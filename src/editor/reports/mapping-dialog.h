/* The dialog that maps a server's report, with a live preview, and then plays it. */
#pragma once

#include <adwaita.h>

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_MAPPING_DIALOG (rp_mapping_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpMappingDialog, rp_mapping_dialog, RP, MAPPING_DIALOG, AdwWindow)

/* Starts from the project's mapping that fits @file, or else from a guess. */
void rp_mapping_dialog_present(GtkWindow *parent, RpSession *session, GFile *file);

G_END_DECLS
