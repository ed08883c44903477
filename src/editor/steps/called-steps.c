#include "editor/steps/called-steps.h"

#include "analysis/surveys/step-index.h"

/* Calls within calls multiply, and a move may call itself. */
#define MAX_LINES 100
#define MAX_DEPTH 4
#define MAX_ROUNDS 100

static RpNode *
get_called(RpNode *root, const RpNode *step)
{
  const char *move =
      step != NULL && rp_step_is(step, RP_STEP_CALLS) ? rp_node_get_text(step, "move") : NULL;

  return move != NULL ? rp_node_get(rp_moves_find(root, move), "steps") : NULL;
}

gboolean
rp_step_calls_any(RpNode *root, const RpNode *step)
{
  return rp_node_get_length(get_called(root, step)) > 0;
}

static void
unfold_last(GArray *lines, RpNode *root)
{
  guint index = lines->len - 1;
  RpCalledStep caller = g_array_index(lines, RpCalledStep, index);
  RpNode *steps = caller.depth < MAX_DEPTH ? get_called(root, caller.step) : NULL;

  for (guint row = 0; row < rp_node_get_length(steps) && lines->len < MAX_LINES; row++) {
    RpCalledStep line = { rp_node_get_nth(steps, row), row, index, caller.depth + 1 };

    g_array_append_val(lines, line);
    unfold_last(lines, root);
  }
}

GArray *
rp_called_steps_list(RpNode *root, RpNode *step, gboolean unfolded)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(RpCalledStep));

  g_array_append_vals(lines, &(RpCalledStep){ step }, 1);
  if (unfolded)
    unfold_last(lines, root);
  return lines;
}

GPtrArray *
rp_called_steps_find_bars(const GArray *lines, guint index, const RpBar *bar)
{
  const RpCalledStep *line = &g_array_index(lines, RpCalledStep, index);
  g_autoptr(GPtrArray) callers =
      index > 0 ? rp_called_steps_find_bars(lines, line->caller, bar) : NULL;
  GPtrArray *bars = g_ptr_array_new();

  if (index == 0 && bar != NULL)
    g_ptr_array_add(bars, (gpointer)bar);
  for (guint i = 0; callers != NULL && i < callers->len; i++) {
    const GPtrArray *rounds = ((const RpBar *)callers->pdata[i])->rounds;

    for (guint j = 0; rounds != NULL && j < rounds->len && bars->len < MAX_ROUNDS; j++) {
      const RpBar *own = rp_pass_get_bar(rounds->pdata[j], line->row);

      if (own != NULL)
        g_ptr_array_add(bars, (gpointer)own);
    }
  }
  return bars;
}
