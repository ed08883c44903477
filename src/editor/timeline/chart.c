#include "editor/timeline/chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/stage/causes.h"
#include "editor/timeline/sketch.h"
#include "model/fields/types.h"

#define LEAD 8 /* between the gutter and the first tick in view */
#define REACH 4

RpAxis
rp_chart_get_axis(const RpChart *chart)
{
  return (RpAxis){ chart->time, 0, RP_CHART_GUTTER + LEAD, gtk_widget_get_width(chart->widget) };
}

double
rp_chart_to_x(const RpChart *chart, double tick)
{
  return rp_axis_to_x(rp_chart_get_axis(chart), tick);
}

double
rp_chart_to_tick(const RpChart *chart, double x)
{
  return rp_axis_to_tick(rp_chart_get_axis(chart), x);
}

int
rp_chart_to_whole_tick(const RpChart *chart, double x)
{
  const RpRun *run = rp_playback_get_run(rp_lines_get_playback(chart->lines));

  return (int)fmax(0, fmin(round(rp_chart_to_tick(chart, x)), rp_run_get_duration(run)));
}

void
rp_chart_scrub(const RpChart *chart, double x)
{
  rp_player_set_playing(chart->player, FALSE);
  rp_player_seek(chart->player, rp_chart_to_whole_tick(chart, x));
}

double
rp_chart_to_y(const RpChart *chart, int line)
{
  return RP_CHART_RULER + line * RP_CHART_LINE - round(gtk_adjustment_get_value(chart->scroll));
}

int
rp_chart_to_line(const RpChart *chart, double y)
{
  return (int)floor((y - rp_chart_to_y(chart, 0)) / RP_CHART_LINE);
}

typedef struct {
  double tick;
  double reach; /* in ticks */
  RpChartLine line;
  RpBlock *block;
  gboolean found;
} Search;

/* A block that is under the point wins over one that is only within reach. */
static int32_t
consider(const RpSpan *span, void *data)
{
  Search *search = data;
  gboolean inside = span->start <= search->tick && search->tick < span->end;

  if (inside || (!search->found && fabs(span->end - search->tick) <= search->reach)) {
    *search->block = (RpBlock){ search->line, *span };
    search->found = TRUE;
  }
  return 0;
}

static gboolean
search_lane(const RpChart *chart, Search search)
{
  rp_lines_visit(chart->lines, search.line, (int)floor(search.tick - search.reach),
                 (int)ceil(search.tick + search.reach), consider, &search);
  return search.found;
}

gboolean
rp_chart_find_block(const RpChart *chart, int line, double x, RpBlock *block)
{
  Search search = { rp_chart_to_tick(chart, x), REACH / rp_axis_get_scale(rp_chart_get_axis(chart)),
                    .block = block };
  Search hits = search;

  if (line < 0 || line >= rp_lines_count(chart->lines) || x < RP_CHART_GUTTER)
    return FALSE;
  search.line = rp_lines_get_shown(chart->lines, line);
  hits.line = (RpChartLine){ search.line.actor, RP_LANE_HIT };
  return (rp_line_is_heading(rp_lines_get(chart->lines, line)) && search_lane(chart, hits)) ||
         search_lane(chart, search);
}

gboolean
rp_chart_find_block_at_tick(const RpChart *chart, int line, int tick, RpBlock *block)
{
  return search_lane(chart,
                     (Search){ tick + 0.5, 0, rp_lines_get_shown(chart->lines, line), block });
}

/* The value that best tells a step from others of its kind, and then that kind. */
static char *
name_step(RpPlayback *playback, const RpSpan *span, const RpType *type)
{
  static const char *const telling_keys[] = { "clip", "sprite", "emitter", "text", "marker", "to" };
  const char *path = rp_build_get_step_path(rp_playback_get_build(playback), span->step);
  RpNode *step = path ? rp_path_lookup(rp_playback_get_root(playback), path) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS(telling_keys); i++) {
    const char *text = rp_node_as_text(rp_node_get(step, telling_keys[i]));
    const RpField *field = text ? rp_type_find_field(type, telling_keys[i]) : NULL;
    const RpChoice *choice = field && field->choices ? rp_field_find_choice(field, text) : NULL;

    if (field)
      return g_strjoin(" · ", choice ? _(choice->label) : text, _(type->label), NULL);
  }
  return g_strdup(_(type->label));
}

char *
rp_chart_name_block(const RpChart *chart, const RpBlock *block)
{
  const RpRun *run = rp_playback_get_run(rp_lines_get_playback(chart->lines));
  const char *name = block->span.name ? block->span.name : "";
  const RpType *step = rp_type_find_variant(&rp_step_type, name);

  switch (block->line.lane) {
  case RP_LANE_HIT:
    return rp_hit_describe(rp_run_get_event(run, block->span.cause));
  case RP_LANE_COMMAND:
  case RP_LANE_CLIP:
  case RP_LANE_STATE:
    return g_strdup(name);
  default:
    return step ? name_step(rp_lines_get_playback(chart->lines), &block->span, step)
                : g_strdup(name);
  }
}

void
rp_chart_reveal(const RpChart *chart, const RpBlock *block)
{
  g_autofree char *cause = rp_cause_of_span(rp_lines_get_playback(chart->lines), &block->span);

  rp_cause_reveal(chart->session, cause);
}

void
rp_chart_watch(const RpChart *chart, int actor)
{
  const RpRun *run = rp_playback_get_run(rp_lines_get_playback(chart->lines));

  rp_player_watch(chart->player, rp_run_get_actor_name(run, actor));
}

void
rp_chart_show_line(const RpChart *chart, int line)
{
  gtk_adjustment_clamp_page(chart->scroll, line * RP_CHART_LINE, (line + 1) * RP_CHART_LINE);
}
