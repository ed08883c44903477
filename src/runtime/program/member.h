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

typedef enum {
  RP_MEMBER_FLAG,
  RP_MEMBER_NUMBER,
  RP_MEMBER_COLOR,
  RP_MEMBER_CHOICE,
  RP_MEMBER_STRING,
  RP_MEMBER_EXPRESSION,
  RP_MEMBER_REFERENCE, /* to a record that has a name */
} RpMemberKind;

typedef struct {
  const char *key; /* NULL ends a list of members */
  RpMemberKind kind;
  int32_t n_words;
  int32_t low, high;          /* of a number */
  int32_t table;              /* the RpTableId that it leads into */
  const char *const *choices; /* NULL-terminated */
  bool optional;              /* RP_NONE in its first word says that it is absent */
} RpMember;

/* A type is its C type, and then the start of its RpMember. The lists name one without RP_HOLDS_.
 */
#define RP_HOLDS_FLAG int32_t, RP_MEMBER_FLAG, 1, .high = 1
#define RP_HOLDS_NUMBER(low, high) int32_t, RP_MEMBER_NUMBER, 1, (low), (high)
#define RP_HOLDS_PERCENT RP_HOLDS_NUMBER
#define RP_HOLDS_PIXELS(low) RP_HOLDS_NUMBER(low, RP_MAX_PIXELS)
#define RP_HOLDS_POINT(low, high) RpSpot, RP_MEMBER_NUMBER, 2, (low), (high)
#define RP_HOLDS_OFFSET RP_HOLDS_POINT(-RP_MAX_PIXELS, RP_MAX_PIXELS)
#define RP_HOLDS_COLOR int32_t, RP_MEMBER_COLOR, 1, .high = 0xffffff
#define RP_HOLDS_CHOICE(set) int32_t, RP_MEMBER_CHOICE, 1, .choices = rp_##set##_names
#define RP_HOLDS_TEXT int32_t, RP_MEMBER_STRING, 1, .table = RP_TABLE_STRING
#define RP_HOLDS_NAME(names) RP_HOLDS_TEXT
#define RP_HOLDS_PATH(names) RP_HOLDS_TEXT
#define RP_HOLDS_EXPRESSION int32_t, RP_MEMBER_EXPRESSION, 1, .table = RP_TABLE_TERM
#define RP_HOLDS_TIME RP_HOLDS_EXPRESSION /* milliseconds in a project, and ticks in a program */
#define RP_HOLDS_REFERENCE(to) int32_t, RP_MEMBER_REFERENCE, 1, .table = RP_TABLE_##to
#define RP_HOLDS_STAT(names) RP_HOLDS_REFERENCE(STAT)
#define RP_HOLDS_CLIP RP_HOLDS_REFERENCE(CLIP)
#define RP_HOLDS_OPTIONAL(type) RP_HOLDS_##type, .optional = true
/* A project that leaves it out has a problem, and still compiles. */
#define RP_HOLDS_REQUIRED RP_HOLDS_OPTIONAL

#define RP_FIRST(first, ...) first
#define RP_REST(first, ...) __VA_ARGS__

/* What a row of a list becomes in a struct, and in an array of RpMember. */
#define RP_DECLARE_MEMBER(key, ...) RP_FIRST(__VA_ARGS__) key;
#define RP_DESCRIBE_MEMBER(key, ...) { #key, RP_REST(__VA_ARGS__) },
