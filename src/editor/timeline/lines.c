#include "editor/timeline/lines.h"

/* A larger cast starts folded, to a line for each actor. */
#define MAX_UNFOLDED 4
/* Blocks that find no room on this many lines of a lane share the last. */
#define MAX_TIERS 16

/* Spans are in arrays, in order of start. */
typedef struct {
  GArray *hits;
  /* For each lane, an array for each of its lines. The run's own are read when first unfolded. */
  GPtrArray *tiers[RP_LANE_COMMAND + 1];
} Heading;

struct RpLines {
  RpPlayback *playback;
  const RpRun *run;
  GArray *headings; /* the stage's, then each actor's */
  GArray *lines;
  GHashTable *choices; /* from an actor's name, or "" for the stage, to whether it is unfolded */
};

static void
heading_clear(gpointer data)
{
  Heading *heading = data;

  for (guint lane = 0; lane < G_N_ELEMENTS(heading->tiers); lane++)
    g_clear_pointer(&heading->tiers[lane], g_ptr_array_unref);
  g_clear_pointer(&heading->hits, g_array_unref);
}

static void
copy_choice(gpointer name, gpointer unfolded, gpointer choices)
{
  g_hash_table_insert(choices, g_strdup(name), unfolded);
}

RpLines *
rp_lines_new(RpPlayback *playback, const RpLines *like)
{
  RpLines *lines = g_new0(RpLines, 1);

  lines->playback = rp_playback_ref(playback);
  lines->run = rp_playback_get_run(playback);
  lines->headings = g_array_new(FALSE, TRUE, sizeof(Heading));
  g_array_set_clear_func(lines->headings, heading_clear);
  lines->lines = g_array_new(FALSE, FALSE, sizeof(RpChartLine));
  lines->choices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (like != NULL)
    g_hash_table_foreach(like->choices, copy_choice, lines->choices);
  return lines;
}

void
rp_lines_free(RpLines *lines)
{
  rp_playback_unref(lines->playback);
  g_array_unref(lines->headings);
  g_array_unref(lines->lines);
  g_hash_table_unref(lines->choices);
  g_free(lines);
}

static Heading *
get_heading(const RpLines *lines, int actor)
{
  return &g_array_index(lines->headings, Heading, actor + 1);
}

static GArray *
new_spans(void)
{
  return g_array_new(FALSE, FALSE, sizeof(RpSpan));
}

static GPtrArray *
new_tiers(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

static guint
count_tiers(const RpLines *lines, int actor, int lane)
{
  const GPtrArray *tiers = get_heading(lines, actor)->tiers[lane];

  return tiers != NULL ? tiers->len : 0;
}

/* Puts @span on the first line that is free by its start. What one step does at once, as in a
 * volley or a leap, is one block. */
static void
stack_span(GPtrArray *tiers, const RpSpan *span)
{
  guint vacant = tiers->len;

  for (guint tier = tiers->len; tier-- > 0;) {
    GArray *spans = tiers->pdata[tier];
    RpSpan *last = &g_array_index(spans, RpSpan, spans->len - 1);

    if (last->start == span->start && last->step == span->step && last->cause == span->cause &&
        span->step != RP_NONE) {
      last->end = MAX(last->end, span->end);
      return;
    }
    vacant = last->end <= span->start ? tier : vacant;
  }
  if (vacant == tiers->len && vacant < MAX_TIERS)
    g_ptr_array_add(tiers, new_spans());
  g_array_append_vals(tiers->pdata[MIN(vacant, MAX_TIERS - 1)], span, 1);
}

static int32_t
collect_span(const RpSpan *span, void *spans)
{
  g_array_append_vals(spans, span, 1);
  return 0;
}

static int
compare_starts(gconstpointer a, gconstpointer b)
{
  return ((const RpSpan *)a)->start - ((const RpSpan *)b)->start;
}

static GPtrArray *
read_lane(const RpLines *lines, int actor, RpLane lane)
{
  g_autoptr(GArray) spans = new_spans();
  GPtrArray *tiers = new_tiers();

  rp_run_visit_spans(lines->run, actor, lane, 0, RP_FOREVER, collect_span, spans);
  g_array_sort(spans, compare_starts);
  for (guint i = 0; i < spans->len; i++)
    stack_span(tiers, &g_array_index(spans, RpSpan, i));
  return tiers;
}

static void
index_run(RpLines *lines)
{
  RpCommandView command;
  const RpEvent *event;

  g_array_set_size(lines->headings, rp_run_count_actors(lines->run) + 1);
  for (int actor = RP_NONE; actor < rp_run_count_actors(lines->run); actor++)
    *get_heading(lines, actor) = (Heading){ new_spans(), { [RP_LANE_COMMAND] = new_tiers() } };
  for (int i = 0; rp_run_view_command(lines->run, i, &command); i++)
    if (!command.skipped && command.start != RP_FOREVER)
      stack_span(get_heading(lines, command.attacker)->tiers[RP_LANE_COMMAND],
                 &(RpSpan){ command.start, command.end, RP_NONE, command.event, command.move });
  for (int i = 0; (event = rp_run_get_event(lines->run, i)); i++)
    if (event->kind == RP_EVENT_DAMAGE || event->kind == RP_EVENT_HEAL ||
        event->kind == RP_EVENT_MISS)
      collect_span(&(RpSpan){ event->tick, event->tick, event->step, i },
                   get_heading(lines, event->actor)->hits);
}

typedef struct {
  int first;
  int found;
} StartSearch;

static int32_t
note_start(const RpSpan *span, void *data)
{
  StartSearch *search = data;

  if (span->start < search->first)
    return 0;
  search->found = span->start;
  return RP_FOREVER;
}

int
rp_lines_find_start(const RpLines *lines, RpChartLine line, int first, int last)
{
  StartSearch search = { first, RP_NONE };

  rp_lines_visit(lines, line, first, last, note_start, &search);
  return search.found;
}

static gboolean
has_spans(const RpLines *lines, RpChartLine line)
{
  return rp_lines_find_start(lines, line, 0, RP_FOREVER) != RP_NONE;
}

static gboolean
does_anything(const RpLines *lines, int actor)
{
  for (int lane = 0; lane <= RP_LANE_COMMAND; lane++)
    if (has_spans(lines, (RpChartLine){ actor, lane }))
      return TRUE;
  return FALSE;
}

static void
list_lane(RpLines *lines, int actor, int lane, guint n_tiers)
{
  for (RpChartLine line = { actor, lane }; line.tier < (int)n_tiers; line.tier++)
    g_array_append_val(lines->lines, line);
}

static void
list_actor(RpLines *lines, int actor)
{
  Heading *heading = get_heading(lines, actor);

  list_lane(lines, actor, RP_LANE_COMMAND, MAX(count_tiers(lines, actor, RP_LANE_COMMAND), 1));
  for (int lane = 0; lane < RP_N_LANES && rp_lines_is_unfolded(lines, actor); lane++) {
    if (heading->tiers[lane] == NULL)
      heading->tiers[lane] = read_lane(lines, actor, lane);
    list_lane(lines, actor, lane, count_tiers(lines, actor, lane));
  }
}

static void
list_lines(RpLines *lines)
{
  g_array_set_size(lines->lines, 0);
  for (int actor = 0; actor < rp_run_count_actors(lines->run); actor++)
    list_actor(lines, actor);
  if (does_anything(lines, RP_NONE))
    list_actor(lines, RP_NONE);
}

void
rp_lines_index(RpLines *lines)
{
  index_run(lines);
  list_lines(lines);
}

RpPlayback *
rp_lines_get_playback(const RpLines *lines)
{
  return lines->playback;
}

int
rp_lines_count(const RpLines *lines)
{
  return (int)lines->lines->len;
}

RpChartLine
rp_lines_get(const RpLines *lines, int index)
{
  return g_array_index(lines->lines, RpChartLine, index);
}

RpChartLine
rp_lines_get_shown(const RpLines *lines, int index)
{
  RpChartLine line = rp_lines_get(lines, index);

  if (!rp_lines_is_unfolded(lines, line.actor) &&
      count_tiers(lines, line.actor, RP_LANE_COMMAND) == 0)
    line.lane = RP_LANE_STATE;
  return line;
}

int
rp_lines_find_heading(const RpLines *lines, int actor)
{
  for (int i = 0; i < rp_lines_count(lines); i++)
    if (rp_lines_get(lines, i).actor == actor)
      return i;
  return -1;
}

static const char *
get_name(const RpLines *lines, int actor)
{
  return actor == RP_NONE ? "" : rp_run_get_actor_name(lines->run, actor);
}

gboolean
rp_lines_is_unfolded(const RpLines *lines, int actor)
{
  gpointer choice;

  if (g_hash_table_lookup_extended(lines->choices, get_name(lines, actor), NULL, &choice))
    return choice != NULL;
  return rp_run_count_actors(lines->run) <= MAX_UNFOLDED;
}

static void
choose(RpLines *lines, int actor, gboolean unfolded)
{
  g_hash_table_insert(lines->choices, g_strdup(get_name(lines, actor)), GINT_TO_POINTER(unfolded));
}

void
rp_lines_toggle(RpLines *lines, int actor)
{
  choose(lines, actor, !rp_lines_is_unfolded(lines, actor));
  list_lines(lines);
}

void
rp_lines_unfold_all(RpLines *lines, gboolean unfolded)
{
  for (int actor = RP_NONE; actor < rp_run_count_actors(lines->run); actor++)
    choose(lines, actor, unfolded);
  list_lines(lines);
}

void
rp_lines_fold_like(RpLines *lines, const RpLines *like)
{
  g_hash_table_foreach(like->choices, copy_choice, lines->choices);
  list_lines(lines);
}

/* The first of @spans, from @low on, that starts at or after @tick. */
static guint
find_start(const GArray *spans, guint low, int tick)
{
  guint high = spans->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (g_array_index(spans, RpSpan, middle).start < tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void
visit_array(const GArray *spans, int first, int last, RpSpanVisitor visit, void *user_data)
{
  guint i = find_start(spans, 0, first);

  while (i > 0 && g_array_index(spans, RpSpan, i - 1).end >= first)
    i--;
  while (i < spans->len && g_array_index(spans, RpSpan, i).start <= last)
    i = find_start(spans, i + 1, visit(&g_array_index(spans, RpSpan, i), user_data));
}

void
rp_lines_visit(const RpLines *lines, RpChartLine line, int first, int last, RpSpanVisitor visit,
               void *user_data)
{
  const Heading *heading = get_heading(lines, line.actor);

  if (line.lane == RP_LANE_HIT)
    visit_array(heading->hits, first, last, visit, user_data);
  else if (heading->tiers[line.lane] == NULL)
    rp_run_visit_spans(lines->run, line.actor, line.lane, first, last, visit, user_data);
  else if (line.tier < (int)heading->tiers[line.lane]->len)
    visit_array(heading->tiers[line.lane]->pdata[line.tier], first, last, visit, user_data);
}
