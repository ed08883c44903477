/* Bringing the particle emitters of cocos2d and Starling into a project, with their textures. */
#pragma once

#include <gio/gio.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  GArray *emitters;    /* private */
  GPtrArray *textures; /* the GFiles that they use */
  GPtrArray *warnings; /* text that names a file, and something of it that could not be kept */
} RpEmitterImport;

/* Adds to @files the emitters that @offered stands for, and returns whether there are any. A
 * folder counts if it has no images but their textures, and no folders; otherwise it is a folder of
 * art. */
gboolean rp_emitter_import_find(GFile *offered, GPtrArray *files);

/* Reads the GFiles in @files for a project in @folder, blocking. Embedded textures are written
 * there if the project @has_file, and otherwise beside their emitters. An emitter without a usable
 * texture gets a built-in shape and a warning. If any file is no emitter, this fails and writes
 * nothing. */
RpEmitterImport *rp_emitter_import_read(const GPtrArray *files, GFile *folder, gboolean has_file,
                                        GError **error);
/* The same for a preview of one @file, whose embedded texture goes in the folder @scratch. */
RpEmitterImport *rp_emitter_import_try(GFile *file, GFile *folder, GFile *scratch, GError **error);
void rp_emitter_import_free(RpEmitterImport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpEmitterImport, rp_emitter_import_free)

/* Returns a new root with the emitters and their sprites, and gives the emitters' @names. Those
 * are new ones, unless a lone emitter is given a @name, under which it may replace another. */
RpNode *rp_emitter_import_add(const RpEmitterImport *self, RpNode *root, const char *name,
                              GStrv *names);

G_END_DECLS
