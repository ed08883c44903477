/* Copying that costs nothing until someone pastes, and then runs on a worker. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns what is pasted, given the data that was copied. It runs on a worker. */
typedef GBytes *(*RpSpellFunc)(gpointer data);

/* Puts @data, which it takes, on the clipboard of @widget, as the static @mime_type. Whatever wants
 * plain text instead gets @text, unless that is NULL. */
void rp_clipboard_offer(GtkWidget *widget, const char *mime_type, RpSpellFunc spell, gpointer data,
                        GDestroyNotify free_data, const char *text);

G_END_DECLS
