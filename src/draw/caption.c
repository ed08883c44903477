#include "draw/caption.h"

#include <glib/gi18n.h>

#include "draw/shapes.h"

const char *
rp_caption_get_result(RpOutcome outcome)
{
  static const char *const titles[] = {
    [RP_OUTCOME_LEFT] = N_("Left Side Wins"),
    [RP_OUTCOME_RIGHT] = N_("Right Side Wins"),
    [RP_OUTCOME_DRAW] = N_("Draw"),
    [RP_OUTCOME_UNDECIDED] = N_("Undecided"),
  };

  return outcome != RP_OUTCOME_PENDING ? _(titles[outcome]) : NULL;
}

static RpLettering
describe_result(RpOutcome outcome)
{
  guint32 color = outcome == RP_OUTCOME_LEFT || outcome == RP_OUTCOME_RIGHT ? 0xffd95a : 0xd5dae6;

  return (RpLettering){ rp_caption_get_result(outcome), 38, color, RP_BACKING_RIBBON, color };
}

static RpLettering
describe_amount(const RpItem *item, char *number)
{
  gboolean heals = item->kind == RP_ITEM_HEAL;

  g_snprintf(number, RP_CAPTION_NUMBER_SIZE, "%s%" G_GINT64_FORMAT "%s", heals ? "+" : "",
             item->value, item->crit ? "!" : "");
  if (item->crit)
    return (RpLettering){ number, 28, heals ? RP_WHITE : 0xffe14d, RP_BACKING_BURST,
                          heals ? 0x2aa35a : 0xd8322c };
  return (RpLettering){ number, 26, heals ? 0x7df29c : RP_WHITE };
}

RpLettering
rp_caption_describe(const RpItem *item, char number[RP_CAPTION_NUMBER_SIZE])
{
  switch (item->kind) {
  case RP_ITEM_MISS:
    return (RpLettering){ _("Miss"), 22, 0xbfd4f2 };
  case RP_ITEM_POPUP:
    return (RpLettering){ item->text, 20, item->color };
  case RP_ITEM_BANNER:
    return (RpLettering){ item->text, 24, item->color, RP_BACKING_RIBBON,
                          rp_get_side_color(item->side) };
  case RP_ITEM_RESULT:
    return describe_result((RpOutcome)item->value);
  default:
    return describe_amount(item, number);
  }
}
