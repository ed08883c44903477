/* What the commands of riposte-cli print in the same way. A failed write to standard output is
 * noticed once, on exit. */
#pragma once

#include "cli/command.h"
#include "model/json/writer.h"

G_BEGIN_DECLS

/* Sets @error to say that the call is wrong, which exits with status 2, and returns FALSE. */
gboolean rp_cli_fail_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Fails in that way unless the @value of @option is from @min to @max. */
gboolean rp_cli_check_range(const char *option, int value, int min, int max, GError **error);

/* Prints what @writer holds to standard output, in UTF-8 whatever the locale. */
void rp_cli_print_json(RpJsonWriter *writer);

/* Prints the RpProblems in @problems to standard error, errors first, and returns whether none is
 * an error. */
gboolean rp_cli_report_problems(const RpCliProject *project, const GPtrArray *problems);

/* Shows @fraction, from 0 to 1, on standard error if that is a terminal; 1 clears the line. It can
 * serve as a progress callback, and ignores @user_data. */
void rp_cli_show_progress(double fraction, gpointer user_data);

/* From now on, the first Ctrl+C or request to end only asks the work to stop, so that it can take
 * its half-written files away. */
void rp_cli_catch_interrupts(void);
/* A progress callback that shows @fraction, and cancels @cancellable after such an interrupt. */
void rp_cli_follow_progress(double fraction, gpointer cancellable);

/* Returns the whole of @text, followed by the groups of @pattern in it; or NULL. */
GStrv rp_cli_match(const char *pattern, const char *text);

G_END_DECLS
