#include "analysis/stories/stat-story.h"

#include "runtime/base/arithmetic.h"
#include "runtime/program/program.h"

typedef struct {
  const RpRun *run;
  int actor, tick;
  GString *amounts, *percents;
} Story;

static const char *
name_stat(const Story *story, int stat)
{
  const RpProgram *program = rp_run_get_program(story->run);

  return rp_program_get_string(program, program->stats[stat]);
}

static gint64
read_stat(const Story *story, int stat)
{
  return rp_run_get_stat(story->run, story->actor, name_stat(story, stat), story->tick);
}

static void
add_term(const Story *story, GString *text, const RpStatusRecord *status, RpWide each)
{
  gint64 stacks = read_stat(story, status->stat);
  gint64 sum = rp_multiply(rp_wide_unpack(each), stacks, NULL);

  if (sum == 0)
    return;
  g_string_append_printf(text, " %s %" G_GUINT64_FORMAT "%s (%s", sum < 0 ? "−" : "+",
                         sum < 0 ? -(guint64)sum : (guint64)sum, text == story->percents ? "%" : "",
                         name_stat(story, status->stat));
  if (stacks != 1)
    g_string_append_printf(text, " ×%" G_GINT64_FORMAT, stacks);
  g_string_append_c(text, ')');
}

char *
rp_explain_stat(const RpRun *run, int actor, const char *stat, int tick)
{
  const RpProgram *program = rp_run_get_program(run);
  const RpMeaning *meaning =
      rp_program_get_meaning(program, rp_name_table_find(&program->string_table, stat));
  g_autoptr(GString) amounts = g_string_new(NULL);
  g_autoptr(GString) percents = g_string_new(NULL);
  Story story = { run, actor, tick, amounts, percents };

  for (int i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    RP_FOR_EACH (j, program->statuses[i].modifiers) {
      if (program->modifiers[j].stat == meaning->stat) {
        add_term(&story, amounts, &program->statuses[i], program->modifiers[j].amount);
        add_term(&story, percents, &program->statuses[i], program->modifiers[j].percent);
      }
    }
  }
  if (amounts->len + percents->len == 0)
    return NULL;
  return g_strdup_printf("%" G_GINT64_FORMAT "%s%s", read_stat(&story, meaning->base), amounts->str,
                         percents->str);
}
