/* Field tables: the one description of every key in a project.
 *
 * Reading, writing, validation, the JSON Schema, the format reference, form rows, find-usages and
 * rename all walk these tables. Labels, help and units are marked for translation and are passed
 * through gettext where they are shown. */
#pragma once

#include <glib.h>

#include "runtime/program/member.h"

G_BEGIN_DECLS

typedef struct RpType RpType;

/* What one value is, and the kind of node that holds it. */
typedef enum {
  RP_KIND_BOOL,
  RP_KIND_INT,
  RP_KIND_NUMBER, /* a number node, which may have a fraction */
  RP_KIND_TEXT,
  RP_KIND_NAME,       /* text: any name; those in use in its name space are offered */
  RP_KIND_REFERENCE,  /* text: the name of something that must exist */
  RP_KIND_CHOICE,     /* text: the key of one of the field's choices */
  RP_KIND_COLOR,      /* text: #rrggbb */
  RP_KIND_FILE,       /* text: a path relative to the project, with forward slashes */
  RP_KIND_POINT,      /* a list of two ints */
  RP_KIND_EXPRESSION, /* an int, or text to parse */
  RP_KIND_CURVE,      /* an int or a choice, or a list of keys: see fields/curve.h */
  RP_KIND_RECORD,
} RpKind;

/* How many values a field holds. */
typedef enum {
  RP_SHAPE_ONE,
  RP_SHAPE_LIST,
  RP_SHAPE_ONE_OR_LIST,
  RP_SHAPE_MAP,        /* named values, in the designer's order */
  RP_SHAPE_SORTED_MAP, /* named values, sorted so that changes merge */
} RpShape;

/* A set of names that things refer to each other by. */
typedef enum {
  RP_NAMES_NONE,
  RP_NAMES_BATTLE,
  RP_NAMES_MOVE,
  RP_NAMES_MACHINE,
  RP_NAMES_CHARACTER,
  RP_NAMES_SPRITE,
  RP_NAMES_EMITTER,
  RP_NAMES_ARENA,
  RP_NAMES_SKIN,
  RP_NAMES_STATUS,
  RP_NAMES_FORMULA,
  RP_NAMES_REPORT,
  RP_NAMES_FONT,
  RP_NAMES_LANGUAGE,
  RP_NAMES_TEXT,  /* the texts that are shown, as the keys of their translations */
  RP_NAMES_ACTOR, /* within the enclosing battle */
  RP_NAMES_STATE, /* within the enclosing machine */
  RP_NAMES_INPUT, /* within the enclosing formula */
  RP_NAMES_CLIP,  /* within the enclosing or named sprite; otherwise whichever sprite performs */
  RP_NAMES_MARKER,
  RP_NAMES_POINT,
  RP_NAMES_EVENT,
  RP_NAMES_TIMER,
  RP_NAMES_STAT,
  RP_NAMES_SKILL, /* a command's cmd: a move, or a key of a character's own moves */
  RP_NAMES_TRIGGER,
  RP_NAMES_GROUP, /* of statuses */
  RP_NAMES_SOUND, /* for file fields: what sort of file */
  RP_NAMES_IMAGE,
  RP_NAMES_FONT_FILE,
} RpNames;

/* What a field of a step is on the stage, where it can then be dragged. */
typedef enum {
  RP_HANDLE_NONE,
  RP_HANDLE_PLACE,  /* a choice: the named place that the step goes to */
  RP_HANDLE_WHOSE,  /* a choice: the role whose place that is; without one, "who" says */
  RP_HANDLE_OFFSET, /* a point that is added to that place */
  RP_HANDLE_START,  /* a point that is added to where it sets off */
  RP_HANDLE_ARC,    /* how far its way rises */
  RP_HANDLE_SCALE,  /* in percent */
  RP_HANDLE_ANGLE,  /* in degrees, forward */
  RP_HANDLE_ZOOM,   /* of the camera, in percent */
} RpHandleRole;

typedef struct {
  const char *key;
  const char *label;
  int since; /* as in a field; for the names after "cmd.", and the engine's events */
} RpChoice;

typedef struct {
  const char *key;
  RpKind kind;
  const char *label;
  const char *help;
  RpShape shape;
  gboolean required;  /* leaving it out is a listed problem, though the project still opens */
  gboolean optional;  /* leaving it out means something that no value does; see the help */
  gboolean advanced;  /* forms fold it away while it is unset */
  gboolean shown;     /* a text that players read: it may hold values, and is translated */
  gboolean unordered; /* a list whose order means nothing, so additions never conflict */
  gboolean factor;    /* an expression whose fraction counts, since it multiplies another */
  double fallback;    /* the default of a bool, int, number, expression or curve */
  const char *fallback_text;
  int fallback_point[2];
  double min; /* the range of an int, number, point or curve; unbounded when the two are equal */
  double max;
  const char *unit;
  RpNames refers;          /* where the values' names come from */
  RpNames keys;            /* where a map's keys belong */
  const RpChoice *choices; /* ends with an empty row */
  const RpType *type;      /* of a record */
  RpHandleRole handle;
  int since; /* the format in which the key appeared, unless that is the first; see migration.h */
} RpField;

struct RpType {
  const char *name; /* for a variant, the value of its first field that selects it */
  const char *label;
  const char *help;
  const RpField *fields;         /* ends with an empty row */
  const RpType *const *variants; /* NULL-terminated; the first field's value picks one */
  const char *group;             /* the heading that a variant is listed under */
  unsigned traits;               /* the RpStepTraits of a step */
  gboolean one_line;             /* written on a single line */
  gboolean open;                 /* keys outside the table are expected, and are the user's data */
};

/* Compares two keys. Most that differ do so at once, and most that do not are one string. */
static inline gboolean
rp_key_equal(const char *a, const char *b)
{
  return a == b || (a[0] == b[0] && g_str_equal(a, b));
}

/* Returns the row of @type for @key, or NULL. */
const RpField *rp_type_find_field(const RpType *type, const char *key);
/* Likewise, but ignores the letter case of @key and the spaces around it, as reading does. */
const RpField *rp_type_find_field_loosely(const RpType *type, const char *key);

/* Returns the variant of @type called @name, or NULL. */
const RpType *rp_type_find_variant(const RpType *type, const char *name);

/* Returns the choice of @field with @key, or NULL. */
const RpChoice *rp_field_find_choice(const RpField *field, const char *key);

/* Whether the texts of @field may hold values: one that is shown, or a translation. */
static inline gboolean
rp_field_holds_values(const RpField *field)
{
  return field->shown || field->keys == RP_NAMES_TEXT;
}

/* Whether @field holds named values. */
gboolean rp_field_is_map(const RpField *field);

G_END_DECLS
