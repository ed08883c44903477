/* The keyboard shortcuts of all features: binding them, and the window that lists them. */
#pragma once

#include "editor/pane.h"

G_BEGIN_DECLS

/* Makes every shortcut that is not local work anywhere in @window. */
void rp_shortcuts_bind(GtkWindow *window);

/* Makes the local ones of @shortcuts work while the focus is within @widget. */
void rp_shortcuts_bind_local(GtkWidget *widget, const RpShortcut *shortcuts);

/* Leaves Ctrl+Z in @entry to the project's undo, which covers what is typed there. */
void rp_shortcuts_yield_undo(GtkEntry *entry);

/* Lists them all in a window over @parent. */
void rp_shortcuts_show(GtkWindow *parent);

G_END_DECLS
