/* One export on a worker, with a dialog that shows its progress and can cancel it if it is slow. */
#pragma once

#include <gtk/gtk.h>

#include "export/export.h"

G_BEGIN_DECLS

typedef struct {
  RpExportFunc write;
  gboolean checked; /* errors in the project block it, with RP_EXPORT_ERROR_PROBLEMS */
  RpExportJob job; /* without a cancellable or a progress callback, and with an interned language */
  RpExportOrigin origin;
  GFile *target;
  gboolean unasked; /* the user is busy with something else, so the dialog waits longer */
} RpExportRequest;

/* Fails with RP_EXPORT_ERROR_PROBLEMS if any of the RpProblems in @problems is an error. */
gboolean rp_export_require_no_errors(const GPtrArray *problems, GError **error);

/* Starts a copy of @request, over @window. @callback gets @source, which is a GObject. */
void rp_export_task_start(const RpExportRequest *request, GtkWindow *window, gpointer source,
                          GAsyncReadyCallback callback);

/* Borrows the target that was written, or returns NULL. */
GFile *rp_export_task_finish(GAsyncResult *result, GError **error);

G_END_DECLS
