#include "compile/program-shapes.h"

#include "model/fields/types.h"

static const struct {
  const char *id;
  const char *help;
  const char *const *member_helps;
} tables[RP_N_TABLES] = {
#define ANY_MEMBER(member, key, help, ...) (help),
#define TABLE(ID, Type, table, standing, help, ...) \
  { #ID, (help), (const char *const[]){ __VA_ARGS__ } },
#include "runtime/program/record-list.h"
};

typedef struct {
  GPtrArray *shapes;
  gboolean is_listed[RP_N_TABLES];
} Lister;

char *
rp_table_name_shape(RpTableId table)
{
  return g_strdelimit(g_ascii_strdown(tables[table].id, -1), "_", '-');
}

const RpMember *
rp_table_get_last_member(RpTableId table)
{
  const RpMember *member = rp_layouts[table].members;

  while (member[1].key != NULL)
    member++;
  return member;
}

gboolean
rp_shape_key_takes_pair(const RpShapeKey *key, const RpMember *member)
{
  return member->owner != 0 && member->owner != key->within;
}

static void
free_shape(RpObjectShape *shape)
{
  g_free(shape->name);
  g_array_unref(shape->keys);
  g_free(shape);
}

/* Takes @name. */
static RpObjectShape *
add_shape(Lister *lister, char *name, const char *help)
{
  RpObjectShape *shape = g_new0(RpObjectShape, 1);

  shape->name = name;
  shape->help = help;
  shape->keys = g_array_new(FALSE, FALSE, sizeof(RpShapeKey));
  g_ptr_array_add(lister->shapes, shape);
  return shape;
}

static void
add_key(RpObjectShape *shape, RpShapeKey key)
{
  g_array_append_val(shape->keys, key);
}

static void
add_record(Lister *lister, RpTableId table, RpTableId within)
{
  RpObjectShape *shape;
  int n_guarded = 0;

  if (lister->is_listed[table] || rp_table_is_bare(table))
    return;
  lister->is_listed[table] = TRUE;
  shape = add_shape(lister, rp_table_name_shape(table), tables[table].help);
  for (int i = 0; rp_layouts[table].members[i].key != NULL; i++) {
    RpMember member = rp_layouts[table].members[i];

    member.optional |= n_guarded > 0;
    n_guarded = member.kind == RP_MEMBER_GUARD ? member.n_guarded : n_guarded - 1;
    if (member.kind != RP_MEMBER_GUARD && member.kind != RP_MEMBER_ARGUMENTS)
      add_key(shape, (RpShapeKey){ member, tables[table].member_helps[i], within });
    if (member.kind == RP_MEMBER_LIST || member.kind == RP_MEMBER_PART)
      add_record(lister, member.table, within);
  }
}

/* A project's fields have the help for a step's arguments, and for its time if it has one. */
static void
add_step(Lister *lister, int kind)
{
  const RpType *type = rp_type_find_variant(&rp_step_type, rp_step_names[kind]);
  const RpField *time = rp_type_find_field(type, "ms");
  RpObjectShape *shape = add_shape(lister, g_strconcat("step-", type->name, NULL), type->help);

  shape->step = type->name;
  for (int i = 0; rp_layouts[RP_TABLE_STEP].members[i].key != NULL; i++) {
    RpMember member = rp_layouts[RP_TABLE_STEP].members[i];

    if (g_str_equal(member.key, "ticks")) {
      member.optional = time != NULL && time->optional;
      if (time != NULL)
        add_key(shape, (RpShapeKey){ member, time->help });
    } else if (member.kind == RP_MEMBER_ARGUMENTS) {
      for (const RpMember *own = rp_step_kinds[kind].arguments; own->key != NULL; own++) {
        add_key(shape, (RpShapeKey){ *own, rp_type_find_field(type, own->key)->help });
        if (own->kind == RP_MEMBER_LIST)
          add_record(lister, own->table, RP_TABLE_STEP);
      }
    } else {
      add_key(shape,
              (RpShapeKey){ member, tables[RP_TABLE_STEP].member_helps[i], .is_common = TRUE });
    }
  }
}

GPtrArray *
rp_program_list_shapes(void)
{
  Lister lister = { g_ptr_array_new_with_free_func((GDestroyNotify)free_shape) };
  RpObjectShape *root = add_shape(&lister, g_strdup("program"), "The whole of program.json.");

  add_key(root, (RpShapeKey){ { RP_PROGRAM_FORMAT_KEY, RP_MEMBER_NUMBER, 1, RP_PROGRAM_FORMAT,
                                RP_PROGRAM_FORMAT },
                              "The format that it is in." });
  add_key(root, (RpShapeKey){ { RP_PROGRAM_WRITER_KEY, RP_MEMBER_STRING, .optional = true },
                              "The release that exported it." });
  for (RpTableId table = 0; table < RP_N_TABLES; table++) {
    const RpLayout *layout = &rp_layouts[table];
    RpMemberKind kind = layout->standing == RP_STANDING_SINGLE ? RP_MEMBER_PART : RP_MEMBER_LIST;

    if (layout->standing != RP_STANDING_NESTED) {
      add_key(root, (RpShapeKey){ { layout->key, kind, .table = table }, tables[table].help });
      add_record(&lister, table, table);
    }
  }
  for (int kind = 0; kind < RP_N_STEP_KINDS; kind++)
    add_step(&lister, kind);
  return lister.shapes;
}
