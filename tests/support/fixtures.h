/* What tests of every layer share: projects from text, scratch folders, and running riposte-cli.
 *
 * Each function fails the test if it cannot do its job. */
#pragma once

#include <gio/gio.h>

#include "compile/problem.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* Turns its arguments into a string, so that JSON needs no escaped quotes: RP_JSON({"a": 1}). */
#define RP_JSON(...) #__VA_ARGS__

/* Starts GLib's test framework, in an empty home folder that is removed at the end. */
void rp_test_init(int *argc, char ***argv);
/* Empties that home folder. */
void rp_test_clear_home(void);

/* Reads a project from @json. */
RpNode *rp_test_parse(const char *json);
/* Reads the project file at @path. */
RpNode *rp_test_load(const char *path);
/* The path of the project file of a shipped example, such as "duel". The caller frees it. */
char *rp_test_get_example(const char *name);

/* The path of @name in the running test's scratch folder, which is removed when the test ends. The
 * folders on the way are made. The string lives as long as the test. */
const char *rp_test_path(const char *name);
/* Writes @text to rp_test_path(@name), and returns that path. */
const char *rp_test_write(const char *name, const char *text);
/* The contents of the file at @path. The caller frees them. */
char *rp_test_read(const char *path);

/* The first of @problems with @code whose path is @path, or anywhere if that is NULL; or NULL. */
const RpProblem *rp_test_find_problem(const GPtrArray *problems, const char *code,
                                      const char *path);
/* Fails, listing them, if there are any @problems. */
void rp_test_assert_no_problems(const GPtrArray *problems);

/* Fails unless the value at @path, as one line of JSON with ' for ", is @expected. */
void rp_test_assert_json(RpNode *root, const char *path, const char *expected);
/* Fails unless the project @root, once saved, loads as itself and saves as the same bytes. */
void rp_test_assert_round_trip(RpNode *root);

/* Fails, showing both, unless @text contains @part. */
#define rp_assert_contains(text, part) rp_test_check_contains((text), (part), G_STRLOC)
void rp_test_check_contains(const char *text, const char *part, const char *place);

typedef struct {
  int status;
  char *out;
  char *err;
} RpTestOutput;

void rp_test_output_free(RpTestOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpTestOutput, rp_test_output_free)

/* Runs the program @argv[0] to its end. Dying by a signal or a sanitizer fails the test. */
RpTestOutput *rp_test_run(const char *const *argv);
/* Runs the riposte-cli of this build with the given arguments. */
#define rp_test_cli(...) rp_test_run((const char *const[]){ RP_TEST_CLI, __VA_ARGS__, NULL })

/* Gives the file at @path a time of last change that is always the same. */
void rp_test_backdate(const char *path);

G_END_DECLS
