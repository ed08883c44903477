/* The problems of one place, shown beside it. The widget hides itself while there are none. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_PROBLEM_LABEL (rp_problem_label_get_type())
G_DECLARE_FINAL_TYPE(RpProblemLabel, rp_problem_label, RP, PROBLEM_LABEL, GtkBox)

typedef enum {
  RP_PROBLEMS_AT,     /* the messages of the place itself */
  RP_PROBLEMS_WITHIN, /* those, and the messages of all below it */
  RP_PROBLEMS_BADGE,  /* only an icon for all of them, with the messages as its tooltip */
} RpProblemStyle;

/* Shows the problems at @path of @session. NULL @path shows none. */
void rp_problem_label_bind(RpProblemLabel *self, RpSession *session, const char *path,
                           RpProblemStyle style);

/* Makes @image the icon for @severity, which differs by shape as well as by color. */
void rp_severity_show(GtkImage *image, RpSeverity severity);

G_END_DECLS
