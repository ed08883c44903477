/* The state of one compilation, which the files of this folder share.
 *
 * Things are compiled when they are first referred to, so that one battle costs only what it
 * uses. */
#pragma once

#include <glib/gi18n.h>

#include "compile/build.h"
#include "compile/wording.h"
#include "model/fields/types.h"
#include "model/tree/path.h"
#include "runtime/program/program.h"

G_BEGIN_DECLS

typedef struct RpCompiler RpCompiler;

/* Fills in the record at @index, which has been reserved, for the thing @name at @path. The path
 * of a built-in one is NULL. */
typedef void (*RpCompileFunc)(RpCompiler *compiler, int index, const char *name, RpNode *node,
                              const char *path);

/* A section of the project whose things are referred to by name. */
typedef struct {
  const char *key;
  RpTableId table;
  RpCompileFunc compile;
  RpNames names;
} RpSection;

struct RpCompiler {
  RpNode *root;
  RpBuildOptions options;
  GArray *tables[RP_N_TABLES];
  /* Each of these maps a text to an index. */
  GHashTable *strings;
  GHashTable *compiled; /* things by their path, and the ids for them */
  GHashTable *stats;
  GHashTable *statuses;
  GHashTable *skills;
  GHashTable *pages;
  GHashTable *expressions;
  GHashTable *phrases;
  GHashTable *faulty_phrases; /* a set */
  GPtrArray *step_paths;
  GPtrArray *row_paths;
  GPtrArray *element_paths;
  GPtrArray *trigger_paths;
  GPtrArray *phrase_paths;
  GPtrArray *problems;
  GPtrArray *rigs; /* the tables of the skeletons so far, which are known by their addresses */
  RpWording *wording;
  GArray *showings;
  int critical_multiplier; /* the project's expression */
  guint depth;
};

/* ---- compiler.c ---- */

void rp_compiler_init(RpCompiler *compiler, RpNode *root, const RpBuildOptions *options);
void rp_compiler_clear(RpCompiler *compiler);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpCompiler, rp_compiler_clear)

/* The tables so far, unchecked and borrowed until one grows. */
RpProgram rp_compiler_view(const RpCompiler *compiler);

/* Appends a record to @table, and returns its index. */
int rp_compiler_add(RpCompiler *compiler, RpTableId table, gconstpointer record);

/* A record, valid until the next is added to its table. */
#define RP_RECORD(compiler, table, Type, index) \
  (&g_array_index((compiler)->tables[table], Type, (index)))

/* An empty slice at the end of @table, to count further records into. */
RpSlice rp_compiler_open_slice(const RpCompiler *compiler, RpTableId table);

/* Appends @count zeroed records, to fill in while what they refer to adds more behind them. */
RpSlice rp_compiler_reserve(RpCompiler *compiler, RpTableId table, int count);

/* Appends all of @records to @table. */
RpSlice rp_compiler_add_all(RpCompiler *compiler, RpTableId table, const GArray *records);

/* The number that @index holds for @key, which may be NULL; or RP_NONE. */
int rp_index_find(GHashTable *index, const char *key);

/* Enters a copy of @key, and returns @value. */
int rp_index_add(GHashTable *index, const char *key, int value);

/* The index of a string, or RP_NONE for NULL. */
int rp_compile_string(RpCompiler *compiler, const char *text);

/* Borrows a string until the next is added; NULL for RP_NONE. */
const char *rp_compiler_get_string(const RpCompiler *compiler, int string);

/* The index of a stat. */
int rp_compile_stat(RpCompiler *compiler, const char *name);

/* A map from stats to numbers, as values. */
RpSlice rp_compile_stats(RpCompiler *compiler, RpNode *map);

/* A color as 0xRRGGBB. */
int rp_compile_color(const char *text);

/* The index of the thing of @section called @name, or RP_NONE if there is none. */
int rp_compile_named(RpCompiler *compiler, const RpSection *section, const char *name);

/* The same for the name under @key of the record or map at @path. One that is unknown is a
 * problem. */
int rp_compile_reference(RpCompiler *compiler, const RpSection *section, RpNode *node,
                         const char *path, const char *key);

/* The index of the move or character with this name, or else with this server id; or RP_NONE. */
int rp_compile_id(RpCompiler *compiler, const RpSection *section, const char *id);

/* Lists an error at @key, which may be NULL, of @path. A NULL @path is within a built-in move. */
void rp_compiler_fail(RpCompiler *compiler, const char *code, const char *path, const char *key,
                      const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Says that @name, at @path, is not among @names, and which of them may have been meant. */
char *rp_describe_missing(RpNode *root, RpNames names, const char *name, const char *path);

/* Lists the error that @name, at @key of @path, is not among @names. */
void rp_compiler_fail_reference(RpCompiler *compiler, RpNames names, const char *name,
                                const char *path, const char *key);

/* Lists an error for each required key that the record at @path lacks. */
void rp_compiler_require(RpCompiler *compiler, RpNode *record, const char *path);

/* ---- expressions.c ---- */

/* The expression under @key of the record at @path; RP_NONE if it is optional and absent. A
 * time comes out in ticks. */
int rp_compile_expression(RpCompiler *compiler, RpNode *record, const char *path, const char *key);

/* An expression from its text, which is at @key of @path. A faulty one is a problem, and RP_NONE.
 */
int rp_compile_source(RpCompiler *compiler, const char *source, const char *path, const char *key);

/* The same for a value of a text, which may be a name that gives text. A faulty one is 0. */
int rp_compile_blank(RpCompiler *compiler, const char *source, const char *path, const char *key);

/* Lists the faults of the project's formulas, be they used or not. */
void rp_compiler_check_formulas(RpCompiler *compiler);

/* ---- sprites.c ---- */

extern const RpSection rp_sprites;

/* The clip that the "sprite" and "clip" keys of the record at @path name, or RP_NONE. */
int rp_compile_art(RpCompiler *compiler, RpNode *record, const char *path);

/* The record of a picture that has been placed, without a font. */
RpPictureRecord rp_compiler_describe_picture(RpCompiler *compiler, const RpPicture *picture);

/* Adds a picture of art, placed as the build's options say. */
int rp_compile_picture(RpCompiler *compiler, RpPicture picture);

/* Places and adds RpPictures that Riposte draws, each followed by its sharper ones. @fonts, unless
 * NULL, has the font of each; and @owners is as the options' place_skin takes it. Returns, for each
 * first one, its index in the program. */
int *rp_compile_drawn_pictures(RpCompiler *compiler, GArray *pictures, const GArray *fonts,
                               const char *const *owners);

/* ---- skeletons.c ---- */

/* The skeleton of @rig, as the sprite that is being compiled has it. Its parts go by the names of
 * that @sprite and of the first @clip to ask. */
int rp_compile_skeleton(RpCompiler *compiler, const RpClipRig *rig, const char *sprite,
                        const char *clip);

/* Adds @picture, a frame of @clip, as a pose of @skeleton. For RP_NONE its art is missing. */
void rp_compile_pose(RpCompiler *compiler, const RpClipRig *rig, int skeleton, const RpNode *clip,
                     RpPicture picture);

RpSlice rp_compile_passes(RpCompiler *compiler, const RpClipRig *rig, const RpNode *clip);

/* ---- phrases.c ---- */

/* Adds the languages that the build's options ask for. This comes before any phrase. */
void rp_compile_languages(RpCompiler *compiler);

/* The tag of one of those, borrowed as any string is. */
const char *rp_compiler_get_language(const RpCompiler *compiler, int language);

/* The phrase for the text @source at @key of @path, or RP_NONE for NULL. A text with a NULL @path
 * is built in, and has Riposte's own translations. */
int rp_compile_phrase(RpCompiler *compiler, const char *source, const char *path, const char *key);

/* The phrase that announces the move or state called @name. */
int rp_compile_title(RpCompiler *compiler, const char *name);

/* Returns the phrases of all the names that the value @term may give, of what has been compiled. */
GArray *rp_compile_names(RpCompiler *compiler, RpTermRecord term);

/* ---- wording.c and fonts.c ---- */

/* Fills in the showings, from what the wording was told. */
void rp_compile_showings(RpCompiler *compiler);

/* The font called @name, or else the project's, in the first language; the others follow it. A
 * @size of 0 and an @outline of -1 mean its own. */
int rp_compile_font(RpCompiler *compiler, const char *name, int size, int outline);

/* Gives the fonts their letters. This comes last. */
void rp_compile_fonts(RpCompiler *compiler);

/* ---- statuses.c ---- */

/* The stat of a status, which then shows above any actor that has it. */
int rp_compile_status(RpCompiler *compiler, const char *name);

/* Compiles the project's own statuses. */
void rp_compile_statuses(RpCompiler *compiler);

/* The stat that holds a detail of the stat or status @name, as in self.poison.turns. */
int rp_compile_detail(RpCompiler *compiler, const char *name, const char *detail);

/* ---- triggers.c ---- */

/* The triggers of the status or character at @path. */
RpSlice rp_compile_triggers(RpCompiler *compiler, RpNode *owner, const char *path);

/* ---- emitters.c ---- */

extern const RpSection rp_emitters;

/* What a layer or an aura at @path shows. */
RpDecor rp_compile_decor(RpCompiler *compiler, RpNode *node, const char *path);

/* ---- skins.c and shapes.c ---- */

extern const RpSection rp_skins;

/* The skin of a battle that chooses none. */
int rp_compile_usual_skin(RpCompiler *compiler);

/* Adds the pictures of the built-in shapes. No art may be added after this. */
void rp_compile_shapes(RpCompiler *compiler);

/* ---- moves.c ---- */

extern const RpSection rp_moves;

/* The move that a command's @cmd means where no character says otherwise, or RP_NONE. */
int rp_compile_skill(RpCompiler *compiler, const char *cmd);

/* The string of the @cmd at @key of @path. One that means no move, to the project
 * or to a character of its own, is a problem. */
int rp_compile_cmd(RpCompiler *compiler, const char *cmd, const char *path, const char *key);

/* ---- steps.c ---- */

/* The keys of the curve under @key of @record. */
RpSlice rp_compile_curve(RpCompiler *compiler, RpNode *record, const char *key);

/* The list of steps under @key of the record at @path. */
RpSlice rp_compile_steps(RpCompiler *compiler, RpNode *record, const char *path, const char *key);

/* ---- machines.c, characters.c, arenas.c, battles.c ---- */

extern const RpSection rp_machines;
extern const RpSection rp_characters;
extern const RpSection rp_arenas;
extern const RpSection rp_battles;

/* Lists the error that the walk at @key, which may be NULL, of @path is more than keypad digits. */
void rp_compiler_fail_path(RpCompiler *compiler, const char *path, const char *key);

/* Lists that error if it holds for the "path" key of the record at @path. */
void rp_compiler_check_walk(RpCompiler *compiler, RpNode *record, const char *path);

/* Lists an error if the "cell" key of the record at @path lies outside the grid of @battle. */
void rp_compiler_check_cell(RpCompiler *compiler, RpNode *battle, RpNode *record, const char *path);

/* ---- commands.c ---- */

/* The cast and the commands of the battle at @path. */
RpSlice rp_compile_cast(RpCompiler *compiler, RpNode *battle, const char *path);
RpSlice rp_compile_commands(RpCompiler *compiler, RpNode *battle, const char *path);

G_END_DECLS
