/* Tables of keyboard shortcuts, and binding them to widgets. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct {
  const char *action;  /* detailed, such as "play.toggle" */
  const char *trigger; /* as gtk_shortcut_trigger_parse_string() reads it */
  const char *title;   /* marked for translation, for the shortcuts window */
  gboolean local;      /* only listed: the pane binds it itself, for when it has the focus */
} RpShortcut;

/* Makes those of @shortcuts that are not local work anywhere in @window. */
void rp_shortcuts_bind_global(GtkWindow *window, const RpShortcut *shortcuts);
/* Makes the local ones of @shortcuts work while the focus is within @widget. */
void rp_shortcuts_bind_local(GtkWidget *widget, const RpShortcut *shortcuts);
/* Leaves Ctrl+Z in @entry to the project's undo, which covers what is typed there. */
void rp_shortcuts_yield_undo(GtkEntry *entry);

G_END_DECLS
