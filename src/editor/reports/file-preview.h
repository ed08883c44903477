/* How a file of commands or a report reads: its encoding, its fault if any, and its commands. */
#pragma once

#include <adwaita.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

#define RP_TYPE_FILE_PREVIEW (rp_file_preview_get_type())
G_DECLARE_FINAL_TYPE(RpFilePreview, rp_file_preview, RP, FILE_PREVIEW, GtkBox)

/* The signal "encoding-changed" says that the user has chosen another one. */

/* The chosen encoding as iconv calls it, a static string; or NULL for UTF-8. */
const char *rp_file_preview_get_encoding(RpFilePreview *self);

/* Shows the start of @commands, after @cast unless that is NULL. @unread lists the keys that
 * nothing reads, and @verdict and @warning are plain text to show above. Each may be NULL. */
void rp_file_preview_show(RpFilePreview *self, const RpNode *cast, const RpNode *commands,
                          const char *const *unread, const char *verdict, const char *warning);
void rp_file_preview_show_error(RpFilePreview *self, const GError *error);

G_END_DECLS
