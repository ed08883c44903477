/* A row of the Texts tab: a text, where it is, and an entry for its translation. */
#pragma once

#include "analysis/surveys/catalog.h"
#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_TEXT_ROW (rp_text_row_get_type())
G_DECLARE_FINAL_TYPE(RpTextRow, rp_text_row, RP, TEXT_ROW, GtkBox)

GtkWidget *rp_text_row_new(RpSession *session);

/* Shows the translation at @path. @text is NULL if the project no longer has its source. NULL @path
 * unbinds. */
void rp_text_row_bind(RpTextRow *self, const char *path, const RpCatalogText *text);

G_END_DECLS
