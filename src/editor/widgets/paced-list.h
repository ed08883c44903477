/* A list model of GtkStringObjects that takes up new strings a screenful at a time.
 *
 * A GtkListView makes and measures widgets for some 200 rows, however few are in sight, and doing
 * that at one stroke would stall the window. Strings that stay keep their items, and so their rows
 * keep their widgets, their focus and their place on screen. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RP_TYPE_PACED_LIST (rp_paced_list_get_type())
G_DECLARE_FINAL_TYPE(RpPacedList, rp_paced_list, RP, PACED_LIST, GObject)

/* The signal "stepped" follows each step towards the wanted strings. */

RpPacedList *rp_paced_list_new(void);

/* Takes @strings as what to hold. Those that are not among them go at once, and the first new ones
 * come at once. */
void rp_paced_list_set(RpPacedList *self, GStrv strings);

/* Borrows the string that is now at @position, or returns NULL. */
const char *rp_paced_list_get(RpPacedList *self, guint position);

/* Where @string is now, or GTK_INVALID_LIST_POSITION. */
guint rp_paced_list_find(RpPacedList *self, const char *string);

G_END_DECLS
