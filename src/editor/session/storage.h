/* Opening and saving sessions, with the reading and writing done on workers. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_PROJECT_SUFFIX ".riposte.json"

/* The name of the project in @file, for display: "duel". The caller frees it. */
char *rp_project_get_name(GFile *file);

/* A session with a new project. */
RpSession *rp_session_new_untitled(void);

typedef enum {
  RP_OPEN_FILE,
  RP_OPEN_COPY, /* as an unsaved project of the same name */
} RpOpenMode;

void rp_session_open_async(GFile *file, RpOpenMode mode, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
RpSession *rp_session_open_finish(GAsyncResult *result, GError **error);

/* Writes the project to @file, where it lives from then on. In another folder its paths are changed
 * to mean the same files, and an example's art is copied along. Unless @overwrite is set, this
 * fails with G_IO_ERROR_WRONG_ETAG if @file is the session's own and has been changed from outside.
 * It never replaces a file that the project names. Saves take turns. */
void rp_session_save_async(RpSession *self, GFile *file, gboolean overwrite,
                           GAsyncReadyCallback callback, gpointer user_data);
gboolean rp_session_save_finish(RpSession *self, GAsyncResult *result, GError **error);

/* What a file held when it was read. */
typedef struct {
  RpNode *root;
  char *etag;
  GFile *folder; /* that its paths start from */
} RpFileVersion;

void rp_file_version_free(RpFileVersion *version);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpFileVersion, rp_file_version_free)

/* Reads the project in @file, which is the callback's source. @cancellable may be NULL. */
void rp_file_version_read_async(GFile *file, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
RpFileVersion *rp_file_version_read_finish(GAsyncResult *result, GError **error);

G_END_DECLS
