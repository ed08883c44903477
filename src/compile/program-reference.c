/* The reference of program.json, in Markdown. */
#include "compile/program-schema.h"
#include "compile/program-shapes.h"

static void append_type(GString *page, const RpShapeKey *key, const RpMember *member);

static void
append_record(GString *page, const RpShapeKey *key, RpTableId table)
{
  g_autofree char *name = rp_table_name_shape(table);

  if (rp_table_is_bare(table))
    append_type(page, key, rp_table_get_last_member(table));
  else
    g_string_append_printf(page, "[%s](#%s)", name, name);
}

static void
append_numbers(GString *page, const RpMember *member)
{
  if (member->n_words > 1)
    g_string_append_printf(page, "%d numbers", member->n_words);
  else
    g_string_append(page, "number");
  if (member->low == member->high)
    g_string_append_printf(page, " %d", member->low);
  else if (member->high < G_MAXINT32)
    g_string_append_printf(page, ", %d to %d", member->low, member->high);
}

static void
append_reference(GString *page, const RpShapeKey *key, const RpMember *member)
{
  g_autofree char *name = rp_table_name_shape(member->table);
  g_autofree char *owner = rp_table_name_shape(member->owner);

  if (member->kind == RP_MEMBER_SPAN)
    g_string_append_printf(page, "first index and count in `%s`", rp_layouts[member->table].key);
  else if (member->kind == RP_MEMBER_INDEX)
    g_string_append_printf(page, "index in `%s`", rp_layouts[member->table].key);
  else if (rp_shape_key_takes_pair(key, member))
    g_string_append_printf(page, "the names of a %s and its %s", owner, name);
  else
    g_string_append_printf(page, "%s’s name", name);
}

static void
append_type(GString *page, const RpShapeKey *key, const RpMember *member)
{
  static const char *const words[] = { [RP_MEMBER_FLAG] = "true or false",
                                       [RP_MEMBER_WIDE] = "64-bit number",
                                       [RP_MEMBER_COLOR] = "color",
                                       [RP_MEMBER_STRING] = "text" };

  switch (member->kind) {
  case RP_MEMBER_NUMBER:
    append_numbers(page, member);
    break;
  case RP_MEMBER_CHOICE:
    for (const char *const *choice = member->choices; *choice != NULL; choice++)
      g_string_append_printf(page, "%s`%s`", choice > member->choices ? ", " : "", *choice);
    break;
  case RP_MEMBER_EXPRESSION:
    g_string_append(page, member->is_time ? "expression, in ticks" : "expression");
    break;
  case RP_MEMBER_REFERENCE:
  case RP_MEMBER_INDEX:
  case RP_MEMBER_SPAN:
    append_reference(page, key, member);
    break;
  case RP_MEMBER_LIST:
  case RP_MEMBER_PART:
    g_string_append(page, member->kind == RP_MEMBER_LIST ? "list: " : "");
    append_record(page, key, member->table);
    break;
  case RP_MEMBER_MAP:
    g_string_append(page, "by name: ");
    append_type(page, key, rp_table_get_last_member(member->table));
    break;
  default:
    g_string_append(page, words[member->kind]);
  }
}

static void
append_shape(GString *page, const RpObjectShape *shape)
{
  const char *header = "\n| Key | Value | Meaning |\n|---|---|---|\n";

  if (shape->step != NULL)
    g_string_append_printf(page, "\n### `%s` step\n\n%s\n", shape->step, shape->help);
  else
    g_string_append_printf(page, "\n## %s\n\n%s\n", shape->name, shape->help);
  for (guint i = 0; i < shape->keys->len; i++) {
    const RpShapeKey *key = &g_array_index(shape->keys, RpShapeKey, i);

    if (key->is_common)
      continue;
    g_string_append_printf(page, "%s| `%s`%s | ", header, key->member.key,
                           key->member.optional ? " ?" : "");
    append_type(page, key, &key->member);
    g_string_append_printf(page, " | %s |\n", key->help);
    header = "";
  }
}

GBytes *
rp_program_write_reference(void)
{
  g_autoptr(GPtrArray) shapes = rp_program_list_shapes();
  GString *page = g_string_new(
      "# The keys of program.json\n\n"
      "`riposte-cli schema program-reference` writes this page. [The program](program.md) says how "
      "to read\nthe file. A key with a ? may be absent, and every other is always there. Numbers "
      "are whole, and fit\nin 32 bits unless they are said to have 64.\n");

  for (guint i = 0; i < shapes->len; i++) {
    const RpObjectShape *shape = shapes->pdata[i];

    if (g_strcmp0(shape->step, rp_step_names[0]) == 0)
      g_string_append(page, "\n## Kinds of step\n\nEach has these keys beside those of every "
                            "[step](#step).\n");
    append_shape(page, shape);
  }
  return g_string_free_to_bytes(page);
}
