/* The lines of the timeline: for each actor a heading with its commands and the hits that it
 * takes, and below that the lanes in which it does anything. A lane has as many lines as it takes
 * to keep its blocks apart. RP_NONE stands for the stage. */
#pragma once

#include "analysis/playback.h"

G_BEGIN_DECLS

/* What the timeline shows beside the run's own RpLanes. A command's span has its move as name, a
 * hit's lasts no time, and each has its entry in the log as cause. */
enum {
  RP_LANE_COMMAND = RP_N_LANES,
  RP_LANE_HIT,
};

typedef struct {
  int actor;
  int lane;
  int tier; /* which of the lane's lines */
} RpChartLine;

static inline gboolean
rp_line_is_heading(RpChartLine line)
{
  return line.lane == RP_LANE_COMMAND && line.tier == 0;
}

typedef struct RpLines RpLines;
typedef int32_t (*RpSpanVisitor)(const RpSpan *span, void *user_data);

/* The lines of @playback, not yet indexed. Actors are folded by name as in @like, unless NULL. */
RpLines *rp_lines_new(RpPlayback *playback, const RpLines *like);
void rp_lines_free(RpLines *lines);

/* Reads the whole run, which a worker may do. */
void rp_lines_index(RpLines *lines);
RpPlayback *rp_lines_get_playback(const RpLines *lines);

int rp_lines_count(const RpLines *lines);
RpChartLine rp_lines_get(const RpLines *lines, int index);
/* What the line at @index shows: itself, but the states of a folded actor that has no commands. */
RpChartLine rp_lines_get_shown(const RpLines *lines, int index);
/* The index of the heading of @actor, or -1. */
int rp_lines_find_heading(const RpLines *lines, int actor);

gboolean rp_lines_is_unfolded(const RpLines *lines, int actor);
void rp_lines_toggle(RpLines *lines, int actor);
void rp_lines_unfold_all(RpLines *lines, gboolean unfolded);
void rp_lines_fold_like(RpLines *lines, const RpLines *like);

/* As rp_run_visit_spans(), for any lane of the timeline. */
void rp_lines_visit(const RpLines *lines, RpChartLine line, int first, int last,
                    RpSpanVisitor visit, void *user_data);
/* The start of a span that starts from @first to @last, or RP_NONE. Among commands and hits it is
 * the earliest. */
int rp_lines_find_start(const RpLines *lines, RpChartLine line, int first, int last);

G_END_DECLS
