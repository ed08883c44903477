/* The editor as a whole: the features that its folders add, and the set-up that its widgets
 * need. */
#pragma once

#include "editor/pane.h"

G_BEGIN_DECLS

/* Where the files under ui/ are found at run time. */
#define RP_RESOURCE_PATH "/app/riposte/Riposte/"

/* The tables of app/features.c. Both end with NULL. */
extern const RpFeature *const rp_features[];
extern const char *const rp_style_sheets[];

/* Starts GTK and libadwaita, and loads the editor's layouts, icons and styles. Later calls do
 * nothing. */
void rp_editor_init(void);

G_END_DECLS
