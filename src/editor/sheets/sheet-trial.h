/* Importing a spreadsheet on a worker, to see what it would do to the project. */
#pragma once

#include "editor/session/session.h"
#include "import/sheets/update.h"

G_BEGIN_DECLS

typedef struct {
  GFile *file;
  RpNode *spreadsheet; /* the project's record of it */
  gboolean guesses;    /* that record gets a complete mapping for every sheet */
  RpWorkbook *book;    /* read from the file unless given; NULL if that fails */
  char *etag;          /* of the file, if it was read */
  RpNode *root;        /* that it starts from */
  RpSheetUpdate *update;
  GError *error; /* if there is no update */
} RpSheetTrial;

/* Hears the borrowed result, unless the trial was cancelled. */
typedef void (*RpSheetTried)(gpointer user_data, const RpSheetTrial *trial);

/* Starts a trial with the first four members of @given, on the root of @session. It cancels and
 * replaces the one that @running, which may hold NULL, stands for. */
void rp_sheet_trial_start(const RpSheetTrial *given, RpSession *session, GCancellable **running,
                          RpSheetTried on_tried, gpointer user_data);

G_END_DECLS
