/* Adding font files to a project. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Whether @file is a font by its name, or for XML by its start. An image may be anything. */
gboolean rp_file_is_font(GFile *file);

/* Reads the GFiles of @files on a worker, and adds a font for each as one undo step; or else says
 * over @window why not. */
void rp_font_import_start(GtkWindow *window, RpSession *session, GPtrArray *files);

G_END_DECLS
