/* The import dialog's page for one thing: what it is, its name and use, its cells, and a preview.
 */
#pragma once

#include <adwaita.h>

#include "editor/session/session.h"
#include "import/parcels/placement.h"

G_BEGIN_DECLS

/* A parcel, and what is to become of it. It is counted by g_rc_box_acquire(). */
typedef struct {
  RpParcel *parcel;
  char *name;
  RpPlacement placement;
} RpImportItem;

/* Takes @parcel, and guesses the rest for the project @root. */
RpImportItem *rp_import_item_new(RpParcel *parcel, RpNode *root, const RpOutlook *outlook);
void rp_import_item_unref(RpImportItem *item);

#define RP_TYPE_IMPORT_PAGE (rp_import_page_get_type())
G_DECLARE_FINAL_TYPE(RpImportPage, rp_import_page, RP, IMPORT_PAGE, GtkBox)

/* The signal "changed" says that its item has changed, or whether it is ready. */

/* Edits @item, whose parcel @art has read for @project. It copies @outlook. */
RpImportPage *rp_import_page_new(RpImportItem *item, RpSession *project, RpArtLibrary *art,
                                 const RpOutlook *outlook);

/* Whether its item is as the page shows it, and can be imported. */
gboolean rp_import_page_is_ready(RpImportPage *self);

G_END_DECLS
