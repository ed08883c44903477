/* The example projects that come with the editor. Each is a folder NAME that holds
 * NAME.riposte.json, a thumbnail and the art. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define RP_EXAMPLE_THUMBNAIL "thumbnail.png"

/* The project file of the example called @name, which need not exist. */
GFile *rp_examples_get_project(const char *name);

/* Whether @file is, or lies within, the folder of an example. */
gboolean rp_examples_contain(GFile *file);

/* Copies the art of the example in @folder, blocking, into a new folder below @parent whose name
 * starts with @name, and returns that. */
GFile *rp_examples_copy_art(GFile *folder, GFile *parent, const char *name, GError **error);

G_END_DECLS
