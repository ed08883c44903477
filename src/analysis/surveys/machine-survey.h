/* What a machine's table says without being played: which state takes which event, and by which
 * row. The checks and the state-by-event grid both read it. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct RpMachineSurvey RpMachineSurvey;

typedef enum {
  RP_COVER_NONE,      /* a hole: the state ignores the event */
  RP_COVER_SOMETIMES, /* every row for it has a condition */
  RP_COVER_ALWAYS,
} RpCover;

typedef struct {
  RpCover cover;
  int row;      /* the first transition that may match, or -1 */
  guint n_rows; /* how many may match, up to the first that always does */
} RpSurveyCell;

typedef struct {
  const char *name;
  gboolean sent;   /* by a step, a command or by hand; or raised by the engine */
  gboolean taken;  /* by some row of this machine */
  gboolean engine; /* the engine raises it, so ignoring it is no fault */
} RpSurveyEvent;

/* Surveys the machine of @root called @name; an unknown one is empty. States are counted in the
 * machine's order, and rows in that of its transitions. */
RpMachineSurvey *rp_machine_survey_new(RpNode *root, const char *name);
void rp_machine_survey_free(RpMachineSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpMachineSurvey, rp_machine_survey_free)

/* Surveys @machine, given the set from rp_sent_events_gather(), which all machines can share. */
RpMachineSurvey *rp_machine_survey_new_with_sent(RpNode *machine, GHashTable *sent);

/* The events that its rows take, in order of first use, then those that its states send to their
 * own actor and no row takes. Events are borrowed from the survey. */
guint rp_machine_survey_count_events(const RpMachineSurvey *survey);
const RpSurveyEvent *rp_machine_survey_get_event(const RpMachineSurvey *survey, guint event);

/* How @state answers @event. */
RpSurveyCell rp_machine_survey_get_cell(const RpMachineSurvey *survey, guint state, guint event);

/* Whether some chain of rows leads from the initial state to @state. */
gboolean rp_machine_survey_is_reachable(const RpMachineSurvey *survey, guint state);
/* Whether some row that can match leads from @state to another one. */
gboolean rp_machine_survey_has_way_out(const RpMachineSurvey *survey, guint state);
/* An earlier row that always wins over @row, if in every state one does; otherwise -1. */
int rp_machine_survey_find_hiding_row(const RpMachineSurvey *survey, guint row);

G_END_DECLS
