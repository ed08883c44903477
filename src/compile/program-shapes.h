/* The kinds of object in program.json, with their keys and help, for its schema and reference. */
#pragma once

#include <glib.h>

#include "runtime/program/format.h"

G_BEGIN_DECLS

typedef struct {
  RpMember member;
  const char *help;
  int within;         /* the RpTableId of the outermost record that it lies in */
  gboolean is_common; /* every kind of step has it */
} RpShapeKey;

typedef struct {
  char *name;
  const char *help;
  const char *step; /* the kind of step that it is, or NULL */
  GArray *keys;     /* of RpShapeKey */
} RpObjectShape;

/* Lists the RpObjectShapes: the program, each record that it can hold, and each kind of step. */
GPtrArray *rp_program_list_shapes(void);

/* The name of the shape of a record of @table. The caller frees it. */
char *rp_table_name_shape(RpTableId table);

/* The member that stands for a record of @table as a map's value, or as a bare one. */
const RpMember *rp_table_get_last_member(RpTableId table);

/* Whether a reference of @key gives the name of an owner before the name itself. */
gboolean rp_shape_key_takes_pair(const RpShapeKey *key, const RpMember *member);

G_END_DECLS
