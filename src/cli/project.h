/* Loading the project that a command plays, by the options that all such commands share. */
#pragma once

#include "cli/command.h"
#include "export/export.h"

G_BEGIN_DECLS

/* --battle, --seed, --commands, --report, --mapping, --encoding and --language. */
extern const GOptionEntry rp_cli_project_options[];

/* Loads the project at @path, which must outlive it, and applies those options. */
RpCliProject *rp_cli_project_load(const char *path, GError **error);
void rp_cli_project_free(RpCliProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpCliProject, rp_cli_project_free)

/* Returns a new list of the RpProblems of the whole project, and of the commands or the report that
 * it was given. */
GPtrArray *rp_cli_project_check(const RpCliProject *project, RpMemo *memo);

/* Plays the chosen battle and reports its problems. Returns NULL, perhaps without setting @error,
 * if there is no battle or it has errors. */
RpPlayback *rp_cli_project_play(const RpCliProject *project, RpDetail detail, GError **error);

/* Does the same, only to learn whether the battle can be shown. */
gboolean rp_cli_project_check_battle(const RpCliProject *project, GError **error);

/* Runs @job into the call's output, with progress on a terminal, until it ends or is interrupted.
 * Unless the job has a root, it is of the call's project and chosen battle. */
gboolean rp_cli_export(const RpCliCall *call, RpExportFunc write, RpExportJob job, GError **error);

G_END_DECLS
