/* The keyboard shortcuts of all features: binding them, and the window that lists them. */
#pragma once

#include "editor/pane.h"

G_BEGIN_DECLS

/* Makes every shortcut that is not local work anywhere in @window. */
void rp_feature_shortcuts_bind(GtkWindow *window);

/* Lists them all in a window over @parent. */
void rp_feature_shortcuts_show(GtkWindow *parent);

G_END_DECLS
