/* A game that was compiled with an earlier riposte.h finds everything where it was, or is refused.
 *
 * With --print, this writes what api-layout.txt holds. */
#include <string.h>

#include "battles.h"

/* A game never allocates or indexes these, and no struct holds one, so they grow at their end. */
static const char *const open_ended[] = { "RpEvent", "RpSpan", "RpRegion", NULL };
/* These never grow. */
static const char *const final[] = { "RpMessage", "RpVertex", NULL };

typedef struct {
  const char *owner, *name, *type;
  long number; /* a size, an offset or a value */
  int n_spare;
} Declaration;

#define STRUCT(Type, n_spare) { #Type, NULL, NULL, sizeof(Type), n_spare },
#define MEMBER(Type, name, type, length) { #Type, #name, type, offsetof(Type, name) },
#define CONSTANT(owner, value, name) { owner, name, NULL, value },

static const Declaration declarations[] = {
#include "web/declarations.h"
};

/* A line for each thing that a compiled game relies on. */
static char *
describe_layout(void)
{
  GString *text = g_string_new(NULL);

  for (const Declaration *d = declarations; d < declarations + G_N_ELEMENTS(declarations); d++) {
    if (d->name == NULL && !g_strv_contains(open_ended, d->owner))
      g_string_append_printf(text, "%s: %ld bytes\n", d->owner, d->number);
    else if (d->type != NULL)
      g_string_append_printf(text, "%s.%s: %s at %ld\n", d->owner, d->name, d->type, d->number);
    else if (d->name != NULL && d->owner[0] != '\0')
      g_string_append_printf(text, "%s.%s = %ld\n", d->owner, d->name, d->number);
  }
  return g_string_free(text, FALSE);
}

static void
test_nothing_has_moved(void)
{
  g_autofree char *frozen =
      rp_test_read(g_test_get_filename(G_TEST_DIST, "runtime", "api-layout.txt", NULL));
  g_autofree char *layout = describe_layout();
  g_auto(GStrv) wanted = g_strsplit(frozen, "\n", -1);
  g_auto(GStrv) lines = g_strsplit(layout, "\n", -1);

  if (sizeof(void *) != sizeof(int64_t)) {
    g_test_skip("The layout on file is that of 64-bit systems");
    return;
  }
  g_assert_cmpuint(g_strv_length(wanted), >, 1);
  for (char **line = wanted; *line != NULL; line++) {
    if (!g_strv_contains((const char *const *)lines, *line))
      g_test_fail_printf("This no longer holds: %s. See docs/architecture.md", *line);
  }
}

static void
test_every_struct_has_room(void)
{
  for (const Declaration *d = declarations; d < declarations + G_N_ELEMENTS(declarations); d++) {
    if (d->name == NULL && d->n_spare == 0 && !g_strv_contains(open_ended, d->owner) &&
        !g_strv_contains(final, d->owner))
      g_test_fail_printf("%s does not end in spare words", d->owner);
    if (d->type != NULL && g_strv_contains(open_ended, d->type))
      g_test_fail_printf("%s cannot grow at its end within %s", d->type, d->owner);
  }
}

/* The function that the header of 0.1.0 declares. */
RpProgram *(rp_program_load)(const void *bytes, size_t size, RpError *status);

static void
test_another_version_is_refused(void)
{
  g_autoptr(RpNode) root = rp_test_duel(NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  gsize size;
  const void *bytes = g_bytes_get_data(rp_build_get_bytes(build), &size);
  g_autoptr(RpProgram) program = rp_program_load(bytes, size, NULL);
  RpMessage message;
  RpError status;

  g_assert_nonnull(program);
  g_assert_null(rp_program_open(RP_API_VERSION + 1, bytes, size, &status, &message));
  g_assert_cmpint(status, ==, RP_ERROR_VERSION);
  rp_assert_contains(message.text, "update the library");
  g_assert_null(rp_program_open(1, bytes, size, NULL, &message));
  rp_assert_contains(message.text, "compile the game again");

  status = RP_OK;
  g_assert_null((rp_program_load)(bytes, size, &status));
  rp_assert_contains(rp_error_describe(status), "compiled for another version");
}

int
main(int argc, char **argv)
{
  if (argc == 2 && strcmp(argv[1], "--print") == 0) {
    g_autofree char *layout = describe_layout();

    g_print("%s", layout);
    return 0;
  }
  rp_test_init(&argc, &argv);
  g_test_add_func("/version/nothing-has-moved", test_nothing_has_moved);
  g_test_add_func("/version/every-struct-has-room", test_every_struct_has_room);
  g_test_add_func("/version/another-is-refused", test_another_version_is_refused);
  return g_test_run();
}
