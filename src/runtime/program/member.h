/* The types that the members of records and the arguments of steps have, and their descriptions.
 *
 * Every member is a whole number of 32-bit words, so a record has no padding, and each member lies
 * where the one before it ends. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define RP_WORD_SIZE 4
/* The limit of every coordinate and length in a project, in pixels. */
#define RP_MAX_PIXELS 1000000

typedef struct {
  int32_t x, y;
} RpSpot;

typedef struct {
  int32_t first, count;
} RpSlice;

typedef struct {
  uint32_t low, high;
} RpWide;

typedef enum {
  RP_MEMBER_FLAG,
  RP_MEMBER_GUARD,  /* a flag that says whether the next members are given. It has no key. */
  RP_MEMBER_NUMBER, /* one for each of its words */
  RP_MEMBER_WIDE,
  RP_MEMBER_COLOR,
  RP_MEMBER_CHOICE,
  /* Indices into a table */
  RP_MEMBER_STRING,
  RP_MEMBER_EXPRESSION,
  RP_MEMBER_REFERENCE, /* program.json gives the record's name */
  RP_MEMBER_INDEX,     /* it gives the index */
  /* Slices of a table */
  RP_MEMBER_SPAN,      /* program.json gives the first index and the count */
  RP_MEMBER_LIST,      /* it has the records themselves here */
  RP_MEMBER_MAP,       /* it has them as an object, from their first member to their last */
  RP_MEMBER_ARGUMENTS, /* it has a step's arguments beside the other members */
  RP_MEMBER_PART,      /* a record with the table's layout, in place */
} RpMemberKind;

typedef struct {
  const char *key; /* NULL ends a list of members */
  RpMemberKind kind;
  int32_t n_words;
  int32_t low, high; /* of each word, unless it is an index, a slice or a choice */
  int32_t table;     /* the RpTableId that it leads into */
  int32_t owner;     /* the table whose records each have their own such names, or 0 */
  int32_t n_guarded;
  const char *const *choices; /* NULL-terminated */
  bool optional;              /* RP_NONE in its first word says that it is absent */
  bool identifies;            /* it is the name that references give */
  bool is_time;
  bool is_sound; /* it is the path of a file that a game plays */
} RpMember;

/* A type is its C type, and then the start of its RpMember. The lists leave off RP_HOLDS_. */
#define RP_HOLDS_FLAG int32_t, RP_MEMBER_FLAG, 1, .high = 1
#define RP_HOLDS_GUARD(count) int32_t, RP_MEMBER_GUARD, 1, .high = 1, .n_guarded = (count)
#define RP_HOLDS_ARRAY(Type, low, high) \
  Type, RP_MEMBER_NUMBER, sizeof(Type) / RP_WORD_SIZE, (low), (high)
#define RP_HOLDS_NUMBER(low, high) int32_t, RP_MEMBER_NUMBER, 1, (low), (high)
#define RP_HOLDS_INTEGER RP_HOLDS_NUMBER(INT32_MIN, INT32_MAX)
#define RP_HOLDS_PERCENT RP_HOLDS_NUMBER
#define RP_HOLDS_PIXELS(low) RP_HOLDS_NUMBER(low, RP_MAX_PIXELS)
#define RP_HOLDS_TICKS(low) RP_HOLDS_NUMBER(low, RP_MAX_DURATION)
#define RP_HOLDS_NTH RP_HOLDS_NUMBER(0, INT32_MAX)
#define RP_HOLDS_MOMENTS(low) RP_HOLDS_NUMBER(low, RP_MAX_MOMENTS)
#define RP_HOLDS_POINT(low, high) RP_HOLDS_ARRAY(RpSpot, low, high)
#define RP_HOLDS_OFFSET RP_HOLDS_POINT(-RP_MAX_PIXELS, RP_MAX_PIXELS)
#define RP_HOLDS_WIDE RpWide, RP_MEMBER_WIDE, 2, INT32_MIN, INT32_MAX
#define RP_HOLDS_COLOR int32_t, RP_MEMBER_COLOR, 1, .high = 0xffffff
#define RP_HOLDS_CHOICE(set) int32_t, RP_MEMBER_CHOICE, 1, .choices = rp_##set##_names
#define RP_HOLDS_PICK RP_HOLDS_CHOICE(pick)
#define RP_HOLDS_TEXT int32_t, RP_MEMBER_STRING, 1, .table = RP_TABLE_STRING
#define RP_HOLDS_IDENTITY RP_HOLDS_TEXT, .identifies = true
#define RP_HOLDS_NAME(names) RP_HOLDS_TEXT
#define RP_HOLDS_PATH(names) RP_HOLDS_TEXT, .is_sound = true
#define RP_HOLDS_EXPRESSION int32_t, RP_MEMBER_EXPRESSION, 1, .table = RP_TABLE_TERM
/* Milliseconds in a project, and ticks in a program. */
#define RP_HOLDS_TIME RP_HOLDS_EXPRESSION, .is_time = true
#define RP_HOLDS_REFERENCE(to) int32_t, RP_MEMBER_REFERENCE, 1, .table = RP_TABLE_##to
#define RP_HOLDS_PHRASE int32_t, RP_MEMBER_REFERENCE, 1, .table = RP_TABLE_PHRASE
#define RP_HOLDS_STAT(names) RP_HOLDS_REFERENCE(STAT)
#define RP_HOLDS_CLIP RP_HOLDS_REFERENCE(CLIP), .owner = RP_TABLE_SPRITE
#define RP_HOLDS_STATE RP_HOLDS_REFERENCE(STATE), .owner = RP_TABLE_MACHINE
#define RP_HOLDS_INDEX(of) int32_t, RP_MEMBER_INDEX, 1, .high = INT32_MAX, .table = RP_TABLE_##of
#define RP_HOLDS_SPAN(of) RpSlice, RP_MEMBER_SPAN, 2, .high = INT32_MAX, .table = RP_TABLE_##of
#define RP_HOLDS_LIST(of) RpSlice, RP_MEMBER_LIST, 2, .table = RP_TABLE_##of
#define RP_HOLDS_CURVE(low, high) RP_HOLDS_LIST(CURVE_KEY)
#define RP_HOLDS_CURVE_PERCENT RP_HOLDS_CURVE
/* A curve of how far a change has got, from 0 to 100 percent. */
#define RP_HOLDS_EASING RP_HOLDS_LIST(CURVE_KEY)
#define RP_HOLDS_MAP(of) RpSlice, RP_MEMBER_MAP, 2, .table = RP_TABLE_##of
#define RP_HOLDS_ARGUMENTS RpSlice, RP_MEMBER_ARGUMENTS, 2, .table = RP_TABLE_ARGUMENT
#define RP_HOLDS_PART(Type, of) \
  Type, RP_MEMBER_PART, sizeof(Type) / RP_WORD_SIZE, .table = RP_TABLE_##of
#define RP_HOLDS_OPTIONAL(type) RP_HOLDS_##type, .optional = true
/* A project that leaves it out has a problem, and still compiles. */
#define RP_HOLDS_REQUIRED RP_HOLDS_OPTIONAL

#define RP_FIRST(first, ...) first
#define RP_REST(first, ...) __VA_ARGS__

/* What a row of a list becomes in a struct, and in an array of RpMember. */
#define RP_DECLARE_MEMBER(key, ...) RP_FIRST(__VA_ARGS__) key;
#define RP_DESCRIBE_MEMBER(key, ...) { #key, RP_REST(__VA_ARGS__) },
