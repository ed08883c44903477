/* JSON text as a row of checked values, for the tree in tree.h and the guard before json-glib.
 *
 * A byte order mark, comments, trailing commas and tabs in strings are passed over. Refused are an
 * empty or cut-short text, deep nesting, repeated keys, numbers that do not fit or that start with
 * a zero, NUL characters, lone surrogates and invalid UTF-8. Nothing depends on the locale. */
#pragma once

#include "../base/array.h"

/* How deep brackets may nest, and how far a reader may raise that. */
#define RP_JSON_MAX_DEPTH 64
#define RP_JSON_DEEPEST 560

typedef enum {
  RP_JSON_NULL,
  RP_JSON_BOOLEAN,
  RP_JSON_NUMBER,
  RP_JSON_STRING,
  RP_JSON_ARRAY,
  RP_JSON_OBJECT,
  RP_JSON_CLOSE, /* a closing bracket, which is a token but never in a tree */
} RpJsonType;

typedef enum {
  RP_JSON_FAULT_NONE,
  RP_JSON_FAULT_EMPTY,
  RP_JSON_FAULT_CUT_SHORT,
  RP_JSON_FAULT_CONFLICT_MARK,
  RP_JSON_FAULT_NO_VALUE,
  RP_JSON_FAULT_NO_KEY,
  RP_JSON_FAULT_NO_COLON,
  RP_JSON_FAULT_NO_COMMA,
  RP_JSON_FAULT_NO_QUOTE,
  RP_JSON_FAULT_NO_DIGIT,
  RP_JSON_FAULT_ESCAPE,
  RP_JSON_FAULT_ENCODING,
  RP_JSON_FAULT_LEADING_ZERO,
  RP_JSON_FAULT_HUGE_NUMBER,
  RP_JSON_FAULT_REPEATED_KEY,
  RP_JSON_FAULT_MORE_TEXT,
  RP_JSON_FAULT_TOO_DEEP,
  RP_JSON_FAULT_TOO_LARGE,
} RpJsonFault;

typedef struct {
  const char *key;  /* decoded; NULL unless it is a member of an object */
  const char *text; /* a string, decoded, or a number or boolean as it is spelled; otherwise NULL */
  int64_t number;   /* a number, cut toward zero and to 64 bits; or 1 for true */
  uint32_t offset;  /* of its key, or else of itself, in bytes from the start of the text */
  int32_t n_children; /* in a tree: its items or members */
  int32_t extent;     /* in a tree: how many values it is, with all that it holds */
  uint8_t type;       /* an RpJsonType */
  bool is_whole;      /* it is exactly a 64-bit whole number, as 310, 310.0 and 3.1e2 are */
} RpJsonValue;

typedef struct {
  RpJsonFault fault; /* it lies at @at */
  const char *at;
  bool has_comments; /* so far */
  int32_t depth;     /* how many brackets are open */
  int32_t max_depth; /* may be raised before the first token */
  bool may_repeat;   /* may be set then too: an object may have a key twice */
  /* private */
  const char *start, *end;
  bool many;
  bool after_value;
  char *texts, *texts_end;
  RpArray keys; /* of the open objects */
  RpBudget budget;
  int32_t first_keys[RP_JSON_DEEPEST]; /* for each open bracket; -1 for an array */
} RpJsonTokens;

/* Starts on @text, which needs no NUL and is borrowed. With @many, values may follow each other,
 * as in JSON Lines. */
void rp_json_tokens_init(RpJsonTokens *tokens, const char *text, size_t size, bool many);

/* Takes the next value or bracket. Returns false at the end, or at a fault. The strings in @value
 * live until the tokens are cleared. */
bool rp_json_tokens_next(RpJsonTokens *tokens, RpJsonValue *value);

void rp_json_tokens_clear(RpJsonTokens *tokens);

/* The value of @c as a hexadecimal digit, or -1. */
int rp_json_read_hex_digit(char c);

/* An English sentence without its full stop, which is also its id in Riposte's translations. */
const char *rp_json_fault_describe(RpJsonFault fault);

/* The line and the column, in characters from 1, that lie @offset bytes into @text. */
void rp_json_locate(const char *text, size_t offset, int32_t *line, int32_t *column);
