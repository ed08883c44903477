#include "analysis/stories/formula-story.h"

#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "analysis/stories/stat-story.h"
#include "analysis/surveys/step-index.h"
#include "model/document/built-in-moves.h"
#include "model/document/value.h"
#include "model/fields/expression.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

/* A rule may rate a whole army. */
#define MOST_VALUES 24

/* How far before a blow its numbers are looked for. */
#define MOST_ENTRIES_BACK 20000

/* The stat may have changed since, even within the tick. */
static char *
tell_modifiers(const RpRun *run, const RpEvent *formula, const RpEvent *seen)
{
  int actor = g_strcmp0(seen->from, "self") == 0     ? seen->actor
              : g_strcmp0(seen->from, "target") == 0 ? formula->source
                                                     : RP_NONE;

  for (int tick = seen->tick; actor != RP_NONE && tick >= seen->tick - 1; tick--) {
    if (rp_run_get_stat(run, actor, seen->name, tick) == seen->amount)
      return rp_explain_stat(run, actor, seen->name, tick);
  }
  return NULL;
}

void
rp_formula_story_append_values(GString *text, const RpRun *run, int index)
{
  g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const RpEvent *event;

  for (int i = index + 1; (event = rp_run_get_event(run, i)) != NULL && event->cause == index &&
                          event->kind != RP_EVENT_COMMAND && event->kind != RP_EVENT_RECKONED;
       i++) {
    g_autofree char *sentence = rp_narrate_event(run, event);
    g_autofree char *modifiers = event->kind == RP_EVENT_SAW
                                     ? tell_modifiers(run, rp_run_get_event(run, index), event)
                                     : NULL;

    if (g_hash_table_size(told) == MOST_VALUES) {
      g_string_append(text, "\n…");
      return;
    }
    if (!g_hash_table_add(told, g_strdup(sentence)) && event->name != NULL)
      continue;
    g_string_append_printf(text, "\n%s", sentence);
    if (modifiers != NULL)
      g_string_append_printf(text, " = %s", modifiers);
  }
}

static gboolean
is_reckoned_for(const RpEvent *event, const RpEvent *blow)
{
  return event->kind == RP_EVENT_RECKONED && event->command == blow->command &&
         event->source == blow->actor && (event->name != NULL || event->step == blow->step);
}

/* A step's own formula comes after those of its move, and wins over them. A command works out all
 * rounds of a repeated step before any lands, so its amount tells which round a blow is. */
GArray *
rp_formula_story_find(const RpRun *run, int index)
{
  const RpEvent *blow = rp_run_get_event(run, index);
  gboolean is_blow =
      blow->kind == RP_EVENT_DAMAGE || blow->kind == RP_EVENT_HEAL || blow->kind == RP_EVENT_MISS;
  GArray *found = g_array_new(FALSE, FALSE, sizeof(int));
  gboolean is_steps = FALSE;

  for (int i = index - 1; is_blow && i >= MAX(0, index - MOST_ENTRIES_BACK); i--) {
    const RpEvent *event = rp_run_get_event(run, i);

    if (!is_reckoned_for(event, blow) ||
        (is_steps && (event->name != NULL || event->amount != blow->amount)))
      continue;
    is_steps = event->name == NULL;
    if (is_steps)
      g_array_set_size(found, 0);
    g_array_append_val(found, i);
    if (is_steps && event->amount == blow->amount)
      break;
  }
  return found;
}

/* Appends each formula that @source names and @told lacks, and those that these name. */
static void
append_formulas(GString *text, const RpNode *root, const char *source, GHashTable *told)
{
  g_autoptr(GArray) terms = rp_expression_parse(source, NULL, NULL);

  for (guint i = 0; terms != NULL && i < terms->len; i++) {
    const RpTerm *term = &g_array_index(terms, RpTerm, i);
    RpNode *formula = term->kind == RP_TERM_FORMULA
                          ? rp_node_get(rp_node_get(root, "formulas"), term->text)
                          : NULL;
    g_autofree char *value = rp_value_format(rp_node_get(formula, "value"));

    if (formula != NULL && g_hash_table_add(told, formula)) {
      g_string_append_printf(text, "\nformula.%s = %s", term->text, value);
      append_formulas(text, root, value, told);
    }
  }
}

static char *
find_source(const RpPlayback *playback, const RpEvent *event, const RpNode *move)
{
  const char *step = rp_build_get_step_path(rp_playback_get_build(playback), event->step);
  const RpNode *owner = step != NULL ? rp_path_lookup(rp_playback_get_root(playback), step) : move;
  const RpNode *value = rp_node_get(owner, event->from);

  if (value == NULL && move != NULL)
    return g_strdup(rp_built_in_moves_get_amount(rp_node_get_bool(move, "heals")));
  return value != NULL ? rp_value_format(value)
                       : g_strdup_printf("%" G_GINT64_FORMAT, event->amount);
}

static char *
find_multiplier(const RpNode *root, const RpNode *move)
{
  const RpNode *owner = rp_node_get(move, "critical_multiplier") != NULL ? move : root;
  const char *source = rp_node_get_text(owner, "critical_multiplier");

  return source != NULL
             ? g_strdup(source)
             : g_strdup_printf("%" G_GINT64_FORMAT, rp_node_get_int(owner, "critical_multiplier"));
}

char *
rp_formula_story_tell(const RpPlayback *playback, int index)
{
  RpNode *root = rp_playback_get_root(playback);
  const RpEvent *event = rp_run_get_event(rp_playback_get_run(playback), index);
  const RpField *field = rp_type_find_field(&rp_move_type, event->from);
  const RpNode *move = event->name != NULL ? rp_moves_find(root, event->name) : NULL;
  g_autofree char *source = find_source(playback, event, move);
  g_autofree char *multiplier = event->crit ? find_multiplier(root, move) : NULL;
  g_autofree char *whole =
      event->crit ? g_strdup_printf("(%s) * (%s)", source, multiplier) : g_strdup(source);
  g_autofree char *result = g_strdup_printf("%" G_GINT64_FORMAT, event->amount);
  g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
  GString *text = g_string_new(event->crit ? _("Critical amount") : _(field->label));

  g_string_append_printf(text, ": %s%s", result, field->unit != NULL ? field->unit : "");
  if (!g_str_equal(whole, result))
    g_string_append_printf(text, " = %s", whole);
  append_formulas(text, root, whole, told);
  rp_formula_story_append_values(text, rp_playback_get_run(playback), index);
  return g_string_free(text, FALSE);
}
