/* Parsing the expressions that give conditions and amounts: max(1, self.atk * 4 - target.def *
 * 2). */
#pragma once

#include "model/tree/field.h"

G_BEGIN_DECLS

#define RP_EXPRESSION_ERROR (rp_expression_error_quark())
GQuark rp_expression_error_quark(void);

typedef enum {
  RP_EXPRESSION_ERROR_SYNTAX,
} RpExpressionError;

/* The most terms that an expression may have. */
#define RP_EXPRESSION_MAX_TERMS 500

typedef enum {
  RP_TERM_NUMBER,
  RP_TERM_TEXT,
  RP_TERM_NAME,
  RP_TERM_FORMULA,  /* its operands are the values for its inputs */
  RP_TERM_INPUT,    /* of the formula that the expression is the value of */
  RP_TERM_OPERATOR, /* a function too */
} RpTermKind;

typedef struct {
  RpTermKind kind;
  gint64 number;
  /* A literal's text, the key after a name's dot, or an operator's symbol or function's name. The
   * unary minus is "negate", and 1.5 is the "fraction" of 15 and 10. */
  char *text;
  const char *owner; /* the word before the dot, such as "self" */
  guint n_operands;
  guint start; /* the bytes of the source that @text came from */
  guint end;
  const char *detail; /* the key of one of rp_expression_details after a second dot, or NULL */
} RpTerm;

/* Whether @term is a name after "self." or "target.". */
static inline gboolean
rp_term_names_an_actor(const RpTerm *term)
{
  return term->kind == RP_TERM_NAME &&
         (g_str_equal(term->owner, "self") || g_str_equal(term->owner, "target"));
}

/* Returns the RpTerms of @source in postfix order. On an error, @error_offset, which may be NULL,
 * is the byte where it lies. */
GArray *rp_expression_parse(const char *source, guint *error_offset, GError **error);

/* @key as it is written after a dot: in quotes, unless it is one word. */
char *rp_expression_spell_key(const char *key);

/* Borrows what @name becomes, or returns NULL if it stays. */
typedef const char *(*RpRenameFunc)(const char *name, gpointer user_data);

/* Returns @source with the names changed that @rename changes, or NULL if it has none or does not
 * parse. If @key is NULL those are the stats after self. and target. Otherwise they are the
 * literals that are compared with a name ending in .@key, as in self.state == "idle". */
char *rp_expression_rename(const char *source, const char *key, RpRenameFunc rename,
                           gpointer user_data);

/* Returns a newly allocated key to put in place of @key, or NULL to leave it. */
typedef char *(*RpKeyFunc)(const char *key, gpointer user_data);

/* Returns @source with each @owner.KEY as @func has it, or NULL if none changes or it does not
 * parse. */
char *rp_expression_rename_keys(const char *source, const char *owner, RpKeyFunc func,
                                gpointer user_data);

/* What an expression may use beside the project's stats, with a description of each. The tables end
 * with an empty row. A stat of the same name hides one of an actor's own. */
extern const RpChoice rp_expression_functions[];
extern const RpChoice rp_expression_actor_names[];
extern const RpChoice rp_expression_command_names[];
extern const RpChoice rp_expression_battle_names[];
extern const RpChoice rp_expression_shown_names[];
/* What may follow a stat, as in self.poison.turns. */
extern const RpChoice rp_expression_details[];

G_END_DECLS
