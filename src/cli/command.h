/* What a command of riposte-cli is, and what it is given.
 *
 * Each command-NAME.c defines one `const RpCliCommand rp_NAME_command`. */
#pragma once

#include <glib/gi18n.h>

#include "analysis/playback.h"
#include "art/library.h"
#include "import/reports/report.h"

G_BEGIN_DECLS

/* The project that the first operand names, with --battle, --seed, --commands and --report
 * applied. */
typedef struct {
  char *path; /* as it was given, but in UTF-8, for messages */
  GFile *file;
  GFile *folder;
  RpNode *root;
  char *battle;         /* the chosen one; NULL if the project has none */
  const char *language; /* the chosen one, as the project spells it; or NULL */
  RpArtLibrary *art;
  GFile *commands;        /* where the battle's commands came from, or NULL */
  char *commands_path;    /* of that, for messages */
  RpReportBattle *report; /* if the whole battle came from that file */
} RpCliProject;

typedef struct {
  char **operands;             /* as many as the command takes */
  const char *output;          /* the value of -o, if the command has an output */
  const RpCliProject *project; /* if the command plays one */
} RpCliCall;

/* The texts are marked for translation. */
typedef struct {
  const char *name;
  const char *usage; /* what follows the name, such as "PROJECT -o DIR" */
  const char *summary;
  int n_operands;
  const char *output_help;     /* describes -o, which is then required; or NULL */
  gboolean plays_project;      /* load the first operand, and take the options that go with that */
  const GOptionEntry *options; /* may be NULL */
  const GOptionEntry *shared_options; /* those that it has in common with others; may be NULL */
  /* Returning FALSE prints @error, if it is set, and exits with status 1; or with status 2, for a
   * wrong call, if it is in G_OPTION_ERROR. */
  gboolean (*run)(const RpCliCall *call, GError **error);
} RpCliCommand;

extern const RpCliCommand rp_check_command;
extern const RpCliCommand rp_run_command;
extern const RpCliCommand rp_frame_command;
extern const RpCliCommand rp_render_command;
extern const RpCliCommand rp_export_command;
extern const RpCliCommand rp_balance_command;
extern const RpCliCommand rp_matchups_command;
extern const RpCliCommand rp_solve_command;
extern const RpCliCommand rp_compare_command;
extern const RpCliCommand rp_slice_command;
extern const RpCliCommand rp_pose_command;
extern const RpCliCommand rp_import_command;
extern const RpCliCommand rp_texts_command;
extern const RpCliCommand rp_translate_command;
extern const RpCliCommand rp_merge_command;
extern const RpCliCommand rp_schema_command;

/* All of those, in the order of --help. The list ends with NULL. */
extern const RpCliCommand *const rp_cli_commands[];

G_END_DECLS
