/* The dialog that shows a command file, and then adds it to the battle being played. */
#pragma once

#include <adwaita.h>

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_COMMANDS_DIALOG (rp_commands_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpCommandsDialog, rp_commands_dialog, RP, COMMANDS_DIALOG, AdwWindow)

void rp_commands_dialog_present(GtkWindow *parent, RpSession *session, GFile *file);

G_END_DECLS
