#include "import/sheets/vocabulary.h"

#include <glib/gi18n.h>

#include "import/sheets/mapping.h"
#include "model/fields/dictionary.h"
#include "model/fields/types.h"

#define CHARACTER "hero|character|unit|monster|enem(y|ies)|fighter|英雄|角色|武将|怪物|敌人"
#define MOVE "skill|move|abilit(y|ies)|spell|技能|招式"
#define STATUS "status|buff|状态"
#define KIND "(" CHARACTER "|" MOVE "|" STATUS ")"

/* A pattern of folded text, which is compiled when first used, and what it means. */
typedef struct {
  const char *pattern;
  const char *meaning;
  const RpType *type;
  GRegex *regex;
} Phrase;

static Phrase name = { "^(" KIND "[ _]?)?(name|名称|名字|姓名|名)$" };
static Phrase kind = { "^" KIND "$" };
static Phrase unit = { "(?<=\\S)\\s*([(（\\[][^()（）]*[)）\\]]|[%％])$" };

/* “Hero skills” are skills. */
static Phrase sections[] = {
  { STATUS, "statuses" },
  { MOVE, "moves" },
  { CHARACTER, "characters" },
};

static Phrase targets[] = {
  { "^(hp|health|hit points|生命值?|血量|气血)$", "hp", &rp_character_type },
  { "^(speed|spd|速度)$", "speed", &rp_character_type },
  { "^(atk|attack|攻击力?)$", "atk", &rp_character_type },
  { "^(def|defen[cs]e|防御力?)$", "def", &rp_character_type },
  { "^((" MOVE ")s?[ _]?(ids?|列表)?[ _]?[0-9一二三四五六]*|(turn )?rules)$", RP_TO_RULES,
    &rp_character_type },
  { "^(编号|(" CHARACTER ")[ _]?id)$", "id", &rp_character_type },
  { "^(编号|(" MOVE ")[ _]?id)$", "id", &rp_move_type },
  { "^(damage|dmg|(damage )?formula|伤害|(伤害)?公式)$", "amount", &rp_move_type },
  { "^(cd|冷却(回合|时间)?)$", "cooldown", &rp_move_type },
  { "^(hit[ _](chance|rate)|命中率?)$", "accuracy", &rp_move_type },
  { "^(crit([ _](chance|rate))?|暴击率?)$", "critical", &rp_move_type },
  { "^(heal|治疗)$", "heals", &rp_move_type },
  { "^(targets?|pick|目标)$", RP_TO_PICK, &rp_move_type },
  { "^(?|(\\w+)[ _]cost|(mp|mana|energy))$", "cost.\\1", &rp_move_type },
  { "^(duration|持续回合|回合)$", "turns", &rp_status_type },
  { "^(max stacks|层数)$", "stacks", &rp_status_type },
};

static Phrase choices[] = {
  { "^(single|enemy|(敌方)?单体)$", "front" },
  { "^(aoe|enemies|(敌方)?(全体|群体))$", "all" },
  { "^(队友|友方|[友我]方单体)$", "ally" },
  { "^(team|party|[友我]方全体)$", "allies" },
  { "^(自己|自身)$", "self" },
};

static GRegex *
get_regex(Phrase *phrase)
{
  if (g_once_init_enter(&phrase->regex))
    g_once_init_leave(&phrase->regex, g_regex_new(phrase->pattern, 0, 0, NULL));
  return phrase->regex;
}

static gboolean
matches(Phrase *phrase, const char *text)
{
  g_autofree char *folded = rp_word_fold(text);

  return g_regex_match(get_regex(phrase), folded, 0, NULL);
}

gboolean
rp_vocabulary_is_name(const char *title)
{
  return matches(&name, title);
}

gboolean
rp_vocabulary_is_kind(const char *title)
{
  return matches(&kind, title);
}

const char *
rp_vocabulary_find_section(const char *text)
{
  for (guint i = 0; i < G_N_ELEMENTS(sections); i++) {
    if (matches(&sections[i], text))
      return sections[i].meaning;
  }
  return NULL;
}

char *
rp_vocabulary_drop_unit(const char *title)
{
  char *bare = g_regex_replace_literal(get_regex(&unit), title, -1, 0, "", 0, NULL);

  return bare != NULL ? bare : g_strdup(title);
}

char *
rp_vocabulary_find_target(const RpType *type, const char *title)
{
  g_autofree char *folded = rp_word_fold(title);

  for (guint i = 0; i < G_N_ELEMENTS(targets); i++) {
    if (targets[i].type == type && matches(&targets[i], folded))
      return g_regex_replace(get_regex(&targets[i]), folded, -1, 0, targets[i].meaning, 0, NULL);
  }
  return NULL;
}

gboolean
rp_vocabulary_is_built_in(const char *target)
{
  return g_strv_contains((const char *const[]){ "hp", "speed", "id", NULL }, target);
}

const char *
rp_vocabulary_find_choice(const RpField *field, const char *text)
{
  for (const RpChoice *choice = field->choices; choice->key != NULL; choice++) {
    if (g_ascii_strcasecmp(text, choice->label) == 0 || g_str_equal(text, _(choice->label)))
      return choice->key;
  }
  for (guint i = 0; i < G_N_ELEMENTS(choices); i++) {
    if (matches(&choices[i], text))
      return choices[i].meaning;
  }
  return text;
}
