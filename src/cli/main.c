/* riposte-cli: finds the command, reads its options, and turns its result into an exit status. */
#include "config.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "cli/console.h"
#include "cli/project.h"
#include "model/io/input.h"
#include "model/io/installation.h"

#define EXIT_WRONG_CALL 2

/* On Windows, argv lacks whatever the code page cannot hold. */
static GStrv
copy_arguments(char **argv)
{
#ifdef G_OS_WIN32
  return g_win32_get_command_line();
#else
  return g_strdupv(argv);
#endif
}

static void
set_up_locale(const char *program)
{
  rp_installation_set_up(program);
  /* Build machines often have no locale, and names in any script must still get through. */
  if (g_str_equal(setlocale(LC_CTYPE, NULL), "C"))
    (void)setlocale(LC_CTYPE, "C.UTF-8");
}

static const RpCliCommand *
find_command(const char *name)
{
  for (const RpCliCommand *const *command = rp_cli_commands; *command != NULL; command++) {
    if (g_strcmp0((*command)->name, name) == 0)
      return *command;
  }
  return NULL;
}

static char *
describe_commands(void)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%s\n\n%s", _("Checks, plays and exports Riposte battles."),
                  _("Commands:"));
  for (const RpCliCommand *const *command = rp_cli_commands; *command != NULL; command++)
    g_string_append_printf(text, "\n  %-9s %s", (*command)->name, _((*command)->summary));
  return g_string_free(text, FALSE);
}

/* Handles a call that names no command. */
static gboolean
run_alone(GStrv *arguments, GError **error)
{
  gboolean version = FALSE;
  const GOptionEntry options[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Show the version") },
    { NULL },
  };
  g_autoptr(GOptionContext) context = g_option_context_new(_("COMMAND …"));
  g_autofree char *summary = describe_commands();

  g_option_context_set_summary(context, summary);
  g_option_context_set_description(context, _("Each command has its own --help."));
  g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
  g_option_context_set_strict_posix(context, TRUE);
  if (!g_option_context_parse_strv(context, arguments, error))
    return FALSE;
  if ((*arguments)[1] != NULL)
    return rp_cli_fail_usage(error, _("There is no command called “%s”"), (*arguments)[1]);
  if (!version)
    return rp_cli_fail_usage(error, _("Name a command"));
  g_print("riposte-cli %s\n", RP_VERSION);
  return TRUE;
}

static gboolean
parse_options(const RpCliCommand *command, GStrv *arguments, char **output, GError **error)
{
  const GOptionEntry output_option[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, output, command->output_help, N_("PATH") },
    { NULL },
  };
  g_autoptr(GOptionContext) context = g_option_context_new(_(command->usage));

  g_option_context_set_summary(context, _(command->summary));
  if (command->output_help != NULL)
    g_option_context_add_main_entries(context, output_option, GETTEXT_PACKAGE);
  if (command->options != NULL)
    g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
  if (command->shared_options != NULL)
    g_option_context_add_main_entries(context, command->shared_options, GETTEXT_PACKAGE);
  if (command->plays_project)
    g_option_context_add_main_entries(context, rp_cli_project_options, GETTEXT_PACKAGE);
  return g_option_context_parse_strv(context, arguments, error);
}

static gboolean
run_command(const RpCliCommand *command, GStrv *arguments, GError **error)
{
  g_autofree char *output = NULL;
  g_autoptr(RpCliProject) project = NULL;

  if (!parse_options(command, arguments, &output, error))
    return FALSE;

  /* The program, the command's name, and a "--" that GLib leaves before an operand like "-x". */
  char **operands = *arguments + 2;
  operands += g_strcmp0(operands[0], "--") == 0;
  if ((int)g_strv_length(operands) != command->n_operands ||
      (command->output_help != NULL && (output == NULL || *output == '\0')))
    return rp_cli_fail_usage(error, _("Usage: %s %s"), g_get_prgname(), _(command->usage));

  if (command->plays_project) {
    project = rp_cli_project_load(operands[0], error);
    if (project == NULL)
      return FALSE;
  }
  return command->run(&(RpCliCall){ operands, output, project }, error);
}

static int
report_failure(const GError *error)
{
  if (error == NULL)
    return EXIT_FAILURE;

  g_printerr("riposte-cli: %s\n", error->message);
  if (g_error_matches(error, RP_INPUT_ERROR, RP_INPUT_ERROR_PROTECTED))
    return EXIT_WRONG_CALL;
  if (error->domain != G_OPTION_ERROR)
    return EXIT_FAILURE;
  g_printerr(_("See “%s --help”.\n"), g_get_prgname());
  return EXIT_WRONG_CALL;
}

int
main(int argc, char **argv)
{
  const RpCliCommand *command = find_command(argv[1]);
  g_autofree char *name = g_strjoin(" ", "riposte-cli", command != NULL ? argv[1] : NULL, NULL);
  g_auto(GStrv) arguments = copy_arguments(argv);
  g_autoptr(GError) error = NULL;

  set_up_locale(arguments[0]);
  g_set_prgname(name);
#ifdef SIGXFSZ
  /* Passing a quota is then a failed write like any other, and is cleaned up after. */
  (void)signal(SIGXFSZ, SIG_IGN);
#endif
  /* Every file is local, so there is no call to load the desktop's file system modules. */
  g_setenv("GIO_USE_VFS", "local", TRUE);

  if (!(command != NULL ? run_command(command, &arguments, &error) : run_alone(&arguments, &error)))
    return report_failure(error);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    g_printerr(_("riposte-cli: The output could not be written: %s\n"), g_strerror(errno));
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
