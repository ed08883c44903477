/* Typing that goes through the input method: at widgets that open a text field when they are typed
 * at, such as a cell or a closed list, and in entries that give some keys a meaning of their own.
 */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct {
  /* Returns whether there is something to type into now. @place is all of the widget, and may be
   * narrowed. The function may be NULL. */
  gboolean (*locate)(gpointer data, graphene_rect_t *place);
  /* Opens the text field, with @text as its start. */
  void (*start)(gpointer data, const char *text);
} RpTypingTarget;

/* Has @widget compose the first character or word of a value, in a bubble, and hand it to @target,
 * which is static. Punctuation that starts no value is left to the shortcuts. Call this after
 * adding other key controllers, so that a composition gets each key first. */
void rp_typing_attach(GtkWidget *widget, const RpTypingTarget *target, gpointer data);
/* Whether the keys for @focus belong to such a composition. */
gboolean rp_typing_is_composing(GtkWidget *focus);

/* Calls @on_key, as a swapped handler of "key-pressed", for the keys that the input method of
 * @entry has no use for, before the entry acts on them. */
void rp_typing_watch_keys(GtkEditable *entry, GCallback on_key, gpointer data);

G_END_DECLS
