#include "editor/timeline/chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/stage/causes.h"
#include "model/fields/types.h"

#define LEAD 8 /* between the gutter and the first tick in view */
#define REACH 4
#define MIN_PAGE 12 /* in ticks */

double
rp_chart_get_scale(const RpChart *chart)
{
  return MAX(gtk_widget_get_width(chart->widget) - RP_CHART_GUTTER - LEAD, 1) /
         fmax(gtk_adjustment_get_page_size(chart->time), 1);
}

double
rp_chart_to_x(const RpChart *chart, double tick)
{
  return RP_CHART_GUTTER + LEAD +
         (tick - gtk_adjustment_get_value(chart->time)) * rp_chart_get_scale(chart);
}

double
rp_chart_to_tick(const RpChart *chart, double x)
{
  return (x - rp_chart_to_x(chart, 0)) / rp_chart_get_scale(chart);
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

/* An edge wins over the inside of the block that follows it, and otherwise the last block does. */
static int32_t
consider(const RpSpan *span, void *data)
{
  Search *search = data;
  gboolean inside = span->start <= search->tick && search->tick < span->end;
  gboolean at_end = fabs(span->end - search->tick) <= search->reach;

  if (at_end || (inside && !(search->found && search->block->at_end))) {
    *search->block = (RpBlock){ search->line, *span, at_end };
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
  Search search = { rp_chart_to_tick(chart, x), REACH / rp_chart_get_scale(chart), .block = block };
  Search hits = search;

  if (line < 0 || line >= rp_lines_count(chart->lines) || x < RP_CHART_GUTTER)
    return FALSE;
  search.line = rp_lines_get_shown(chart->lines, line);
  hits.line = (RpChartLine){ search.line.actor, RP_LANE_HIT };
  return (rp_lines_get(chart->lines, line).lane == RP_LANE_COMMAND && search_lane(chart, hits)) ||
         search_lane(chart, search);
}

gboolean
rp_chart_find_block_at_tick(const RpChart *chart, int line, int tick, RpBlock *block)
{
  return search_lane(chart,
                     (Search){ tick + 0.5, 0, rp_lines_get_shown(chart->lines, line), block });
}

static char *
name_hit(const RpEvent *hit)
{
  if (hit->kind == RP_EVENT_MISS)
    return g_strdup(_("Miss"));
  return g_strdup_printf("%s%" G_GINT64_FORMAT "%s", hit->kind == RP_EVENT_HEAL ? "+" : "−",
                         hit->amount, hit->crit ? "!" : "");
}

/* The value that best tells a step from others of its kind, and then that kind. */
static char *
name_step(RpPlayback *playback, const RpSpan *span, const RpType *type)
{
  static const char *const telling_keys[] = { "clip", "sprite", "text", "marker", "to" };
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
    return name_hit(rp_run_get_event(run, block->span.cause));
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
rp_chart_zoom(const RpChart *chart, double n_ticks, double x)
{
  double tick = rp_chart_to_tick(chart, x);
  double length = gtk_adjustment_get_upper(chart->time);
  double page = fmin(fmax(n_ticks, MIN_PAGE), length);
  double before = (tick - gtk_adjustment_get_value(chart->time)) * page /
                  fmax(gtk_adjustment_get_page_size(chart->time), 1);

  gtk_adjustment_configure(chart->time, tick - before, 0, length, page / 16, page, page);
}

void
rp_chart_show_line(const RpChart *chart, int line)
{
  gtk_adjustment_clamp_page(chart->scroll, line * RP_CHART_LINE, (line + 1) * RP_CHART_LINE);
}

void
rp_chart_show_tick(const RpChart *chart, int tick)
{
  double first = gtk_adjustment_get_value(chart->time);
  double page = gtk_adjustment_get_page_size(chart->time);

  if (tick < first || tick > first + page)
    gtk_adjustment_set_value(chart->time, tick - page * (tick < first ? 0.5 : 0.05));
}
