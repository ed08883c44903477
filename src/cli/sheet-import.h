/* riposte-cli import, for a table or a workbook. */
#pragma once

#include "cli/command.h"

G_BEGIN_DECLS

/* The values of the options that only tables take. */
typedef struct {
  char *as, *sheet, *battle, *encoding;
  int header;
  GStrv targets, scales; /* each as TITLE=VALUE */
  gboolean links, is_dry_run, prints_json;
} RpSheetOptions;

/* Whether @options, or else the name of @file, say that it is a table. */
gboolean rp_cli_is_table(GFile *file, const RpSheetOptions *options);

/* Imports @file into @root, and saves that as the version @etag of @project. */
gboolean rp_cli_import_table(GFile *file, const RpSheetOptions *options, RpNode *root,
                             GFile *project, const char *etag, GError **error);

G_END_DECLS
