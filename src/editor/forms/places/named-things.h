/* Adding, copying and deleting the entries of maps: moves, actors, states, clips and the like.
 *
 * @widget is any widget of the window that the user acts in. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Adds a thing to the map at @map_path as rp_edit_add() does, taking @value, and selects it with
 * its name ready to be typed over. */
void rp_thing_add(GtkWidget *widget, RpSession *session, const char *map_path, const char *name,
                  RpNode *value);
/* Does the same with a copy of the built-in emitter or skin @preset, under a name of its own, so
 * that the other uses of the preset stay as they are. The field at @use, unless NULL, gets that
 * name. */
void rp_thing_add_preset(GtkWidget *widget, RpSession *session, RpNames names, const char *preset,
                         const char *use);
/* Does the same with a copy of the thing at @path. */
void rp_thing_duplicate(GtkWidget *widget, RpSession *session, const char *path);
/* Deletes the thing or the item of a list at @path. If something uses it, asks first and shows
 * what. */
void rp_thing_delete(GtkWidget *widget, RpSession *session, const char *path);
/* Does the same for the things at @paths, of which there is at least one, as one undo step. */
void rp_things_delete(GtkWidget *widget, RpSession *session, GStrv paths);
/* Lists what uses the thing at @path, with a way to go to each. */
void rp_thing_show_uses(GtkWidget *widget, RpSession *session, const char *path);

G_END_DECLS
