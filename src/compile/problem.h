/* A problem: something wrong or doubtful in a project, with the place that it points at. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum {
  RP_SEVERITY_WARNING,
  RP_SEVERITY_ERROR,
} RpSeverity;

typedef struct {
  RpSeverity severity;
  const char *code; /* static, such as "unknown-reference" */
  char *path;
  char *message; /* translated plain text */
  char *battle;  /* for one found by playing: the battle, and the tick and actor in it; otherwise
                    NULL */
  int tick;
  char *actor;
  gboolean is_dismissed;
} RpProblem;

/* A list of RpProblems that owns them. */
GPtrArray *rp_problems_new(void);

/* Appends a problem, and returns it so that the caller can say where it was played. */
RpProblem *rp_problems_add(GPtrArray *problems, RpSeverity severity, const char *code,
                           const char *path, const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Appends copies of those of @others that @problems does not already hold by path and message. */
void rp_problems_merge(GPtrArray *problems, const GPtrArray *others);

/* Returns @problems as a floating value for a memo, and appends those of such a value. */
GVariant *rp_problems_pack(const GPtrArray *problems);
void rp_problems_unpack(GPtrArray *problems, GVariant *packed);

/* How many of @problems have @severity. */
guint rp_problems_count(const GPtrArray *problems, RpSeverity severity);

/* Borrows the first of @problems that is an error, or returns NULL. */
const RpProblem *rp_problems_find_error(const GPtrArray *problems);

/* The messages of the first @limit of @problems with @separator between them, and an ellipsis for
 * any more. The caller frees the text. */
char *rp_problems_join(const GPtrArray *problems, guint limit, const char *separator);

G_END_DECLS
