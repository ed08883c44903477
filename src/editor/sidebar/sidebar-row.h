/* One row of the sidebar, for a path of its outline. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_SIDEBAR_ROW (rp_sidebar_row_get_type())
G_DECLARE_FINAL_TYPE(RpSidebarRow, rp_sidebar_row, RP, SIDEBAR_ROW, GtkBox)

typedef enum {
  RP_ROW_SETTINGS,
  RP_ROW_HEADING, /* of the matches */
  RP_ROW_SECTION,
  RP_ROW_THING,
  RP_ROW_MATCH,
} RpRowKind;

/* The kind of row that shows @path. */
RpRowKind rp_row_kind_for_path(const char *path);

GtkWidget *rp_sidebar_row_new(RpSession *session);
void rp_sidebar_row_bind(RpSidebarRow *self, const char *path);
/* Shows what can change while the path stays: whether a section is folded, and what a match
 * says. */
void rp_sidebar_row_refresh(RpSidebarRow *self);
/* Borrows the path, or returns NULL before the row is bound. */
const char *rp_sidebar_row_get_path(RpSidebarRow *self);

G_END_DECLS
