/* How a file of commands, a report or a table reads: its encoding, its fault if any, and its rows.
 */
#pragma once

#include <adwaita.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

#define RP_TYPE_FILE_PREVIEW (rp_file_preview_get_type())
G_DECLARE_FINAL_TYPE(RpFilePreview, rp_file_preview, RP, FILE_PREVIEW, GtkBox)

/* The signal "encoding-changed" says that the user has chosen another one. */

/* The chosen encoding as iconv calls it, a static string; or NULL for UTF-8. */
const char *rp_file_preview_get_encoding(RpFilePreview *self);
void rp_file_preview_set_encoding(RpFilePreview *self, const char *encoding);
/* Shows or hides the choice, which only text needs. */
void rp_file_preview_offer_encodings(RpFilePreview *self, gboolean offers);

/* Shows the start of @commands, after @cast unless that is NULL. @unread lists the keys that
 * nothing reads, and @verdict and @warning are plain text to show above. Each may be NULL. */
void rp_file_preview_show(RpFilePreview *self, const RpNode *cast, const RpNode *commands,
                          const char *const *unread, const char *verdict, const char *warning);
/* Shows the first of the strings in @lines in their place. */
void rp_file_preview_show_lines(RpFilePreview *self, const char *summary, const GPtrArray *lines,
                                const char *verdict, const char *warning);
/* Marks the verdict that is on show as a good one. */
void rp_file_preview_approve(RpFilePreview *self);
void rp_file_preview_show_error(RpFilePreview *self, const GError *error);

G_END_DECLS
