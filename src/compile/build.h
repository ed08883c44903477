/* A build: a document compiled to a program, with its problems and the way back to the document.
 *
 * Compiling never fails. What is wrong becomes a problem and a placeholder, so the program always
 * plays. A build is immutable, and any thread may use it. */
#pragma once

#include "compile/problem.h"
#include "model/fields/clip-rig.h"
#include "runtime/riposte.h"

G_BEGIN_DECLS

typedef struct RpBuild RpBuild;

typedef struct {
  /* Compile only this battle and what it uses; NULL compiles everything. */
  const char *battle;
  /* For an export: given the names in @picture, fills in its page and rectangle. The page's name
   * must stay valid until the build is made. */
  void (*place_picture)(RpPicture *picture, gpointer user_data);
  gpointer user_data;
  /* With a NULL @battle: compile every battle, but still only what those use. */
  gboolean only_used;
  /* Like @place_picture, for all of the skin's shapes at once, and then for all letters. Each comes
   * at rising densities, and from the second on those may be left without a page. @owners, unless
   * NULL, has for each the name of the move or other thing that it goes with, or NULL for none. */
  void (*place_skin)(RpPicture *pictures, const char *const *owners, guint n_pictures,
                     gpointer user_data);
  /* For an export: returns the RpKerningRecords of the font that @letter is set in, or NULL. */
  GArray *(*list_kernings)(const RpPicture *letter, gpointer user_data);
  const char *language;    /* a translation to take in place of the project's own language */
  gboolean no_spare_moves; /* leave out the built-in moves that nothing uses */
  gboolean all_languages;  /* or else every one, with the project's own first */
  RpRigSource rigs;        /* for a program that is to be drawn */
} RpBuildOptions;

/* Compiles @root. NULL @options mean all zeros. */
RpBuild *rp_build_new(RpNode *root, const RpBuildOptions *options);
void rp_build_free(RpBuild *build);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpBuild, rp_build_free)

/* Everything returned below is borrowed from the build. */

RpNode *rp_build_get_root(const RpBuild *build);
/* The contents of program.bin. */
GBytes *rp_build_get_bytes(const RpBuild *build);
/* Those bytes as the runtime loaded them. */
const RpProgram *rp_build_get_program(const RpBuild *build);
/* The RpProblems that show without playing or opening any file. */
const GPtrArray *rp_build_get_problems(const RpBuild *build);

/* The path of the step or transition that an event or span names; NULL for RP_NONE and for the
 * steps of built-in moves. */
const char *rp_build_get_step_path(const RpBuild *build, int step);
const char *rp_build_get_row_path(const RpBuild *build, int row);
const char *rp_build_get_element_path(const RpBuild *build, int element);
/* The index of the step at @path, or RP_NONE if it is not in use. */
int rp_build_find_step(const RpBuild *build, const char *path);
/* The first place that has a phrase; NULL for a built-in one. */
const char *rp_build_get_phrase_path(const RpBuild *build, int phrase);
/* The RpShowings of the program; see wording.h. */
const GArray *rp_build_get_showings(const RpBuild *build);
/* The index that rp_run_evaluate() takes for an expression's text, or RP_NONE if it is not in
 * use. */
int rp_build_find_expression(const RpBuild *build, const char *source);

/* Plays the commands that the program holds for a new or restarted @run, to the battle's end. */
void rp_run_play_stored(RpRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpRun, rp_run_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpProgram, rp_program_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpDrawList, rp_draw_list_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpScene, rp_scene_clear)

G_END_DECLS
