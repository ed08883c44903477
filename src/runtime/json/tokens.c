#include "tokens.h"

#include <stdlib.h>
#include <string.h>

#include "../base/translatable.h"
#include "scalars.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_BYTES (1 << 30)
#define MAX_PAIRED_KEYS 16
#define IN_ARRAY (-1)

typedef struct {
  const char *name;
  const char *at;
} Key;

const char *
rp_json_fault_describe(RpJsonFault fault)
{
  static const char *const descriptions[] = {
    [RP_JSON_FAULT_NONE] = "",
    [RP_JSON_FAULT_EMPTY] = N_("The file is empty"),
    [RP_JSON_FAULT_CUT_SHORT] = N_("The text ends too soon, so it may have been cut short"),
    [RP_JSON_FAULT_CONFLICT_MARK] = N_("This is a merge conflict mark. Resolve the conflict first"),
    [RP_JSON_FAULT_NO_VALUE] = N_("A value is expected here. Text needs straight double quotes"),
    [RP_JSON_FAULT_NO_KEY] = N_("A key in straight double quotes is expected here"),
    [RP_JSON_FAULT_NO_COLON] = N_("A colon is expected here"),
    [RP_JSON_FAULT_NO_COMMA] = N_("A comma or a closing bracket is expected here"),
    [RP_JSON_FAULT_NO_QUOTE] = N_("The closing quotation mark is missing"),
    [RP_JSON_FAULT_NO_DIGIT] = N_("A digit is missing from this number"),
    [RP_JSON_FAULT_ESCAPE] = N_("This escape stands for no character. Write a backslash as \\\\"),
    [RP_JSON_FAULT_ENCODING] = N_("The text is not in the UTF-8 encoding"),
    [RP_JSON_FAULT_LEADING_ZERO] =
        N_("A number cannot start with 0. If it is a name, put it in quotes"),
    [RP_JSON_FAULT_HUGE_NUMBER] = N_("This number does not fit in 64 bits"),
    [RP_JSON_FAULT_REPEATED_KEY] = N_("This key is repeated"),
    [RP_JSON_FAULT_MORE_TEXT] = N_("There is more text after the end of the value"),
    [RP_JSON_FAULT_TOO_DEEP] = N_("Brackets are nested past the limit of 64 levels"),
    [RP_JSON_FAULT_TOO_LARGE] = N_("The text needs more memory than is allowed"),
  };

  return descriptions[fault];
}

static bool
take(RpJsonTokens *tokens, char c)
{
  if (rp_json_peek(tokens) != c)
    return false;
  tokens->at++;
  return true;
}

/* Notes @fault, or a likelier cause that the text shows, and returns false. */
static bool
fail(RpJsonTokens *tokens, RpJsonFault fault)
{
  if (tokens->at == tokens->end)
    fault = RP_JSON_FAULT_CUT_SHORT;
  else if (rp_json_looks_at(tokens, "<<<<<<<") || rp_json_looks_at(tokens, "=======") ||
           rp_json_looks_at(tokens, ">>>>>>>"))
    fault = RP_JSON_FAULT_CONFLICT_MARK;
  tokens->fault = fault;
  return false;
}

static bool
skip_comment(RpJsonTokens *tokens)
{
  const char *start = tokens->at;

  if (rp_json_take_text(tokens, "//")) {
    while (tokens->at < tokens->end && *tokens->at != '\n' && *tokens->at != '\r')
      tokens->at++;
  } else if (rp_json_take_text(tokens, "/*")) {
    while (tokens->at < tokens->end && !rp_json_looks_at(tokens, "*/"))
      tokens->at++;
    if (!rp_json_take_text(tokens, "*/"))
      tokens->at = start;
  }
  tokens->has_comments |= tokens->at > start;
  return tokens->at > start;
}

static void
skip_blanks(RpJsonTokens *tokens)
{
  do {
    const char *at = tokens->at;

    while (at < tokens->end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
      at++;
    tokens->at = at;
  } while (rp_json_peek(tokens) == '/' && skip_comment(tokens));
}

static int
compare_keys(const void *a, const void *b)
{
  const Key *first = a;
  const Key *second = b;
  int order = strcmp(first->name, second->name);

  return order != 0 ? order : (first->at > second->at) - (first->at < second->at);
}

/* Most objects have few keys, which are quicker to compare in pairs than to sort. */
static bool
are_few_and_distinct(const Key *keys, int32_t n_keys)
{
  if (n_keys > MAX_PAIRED_KEYS)
    return false;
  for (int32_t i = 1; i < n_keys; i++) {
    for (int32_t j = 0; j < i; j++) {
      if (keys[i].name[0] == keys[j].name[0] && strcmp(keys[i].name, keys[j].name) == 0)
        return false;
    }
  }
  return true;
}

/* Drops the keys from @first on. A fault lies at the later of two equal ones. */
static bool
close_object(RpJsonTokens *tokens, int32_t first)
{
  int32_t n_keys = tokens->keys.end - first;
  Key *keys = n_keys > 0 ? RP_AT(&tokens->keys, Key, first) : NULL;

  tokens->keys.end = first;
  if (keys == NULL || tokens->may_repeat || are_few_and_distinct(keys, n_keys))
    return true;
  qsort(keys, n_keys, sizeof(Key), compare_keys);
  for (int32_t i = 1; i < n_keys; i++) {
    if (strcmp(keys[i - 1].name, keys[i].name) == 0) {
      tokens->at = keys[i].at;
      return fail(tokens, RP_JSON_FAULT_REPEATED_KEY);
    }
  }
  return true;
}

static bool
take_key(RpJsonTokens *tokens, RpJsonValue *value)
{
  const char *at = tokens->at;
  RpJsonFault fault = RP_JSON_FAULT_NO_KEY;

  if (rp_json_peek(tokens) == '"')
    fault = rp_json_take_string(tokens, &value->key);
  if (fault != RP_JSON_FAULT_NONE)
    return fail(tokens, fault);
  if (!RP_APPEND(&tokens->keys, &tokens->budget, Key, value->key, at))
    return fail(tokens, RP_JSON_FAULT_TOO_LARGE);
  skip_blanks(tokens);
  if (!take(tokens, ':'))
    return fail(tokens, RP_JSON_FAULT_NO_COLON);
  skip_blanks(tokens);
  return true;
}

static bool
take_value(RpJsonTokens *tokens, RpJsonValue *value)
{
  char c = rp_json_peek(tokens);
  RpJsonFault fault;

  tokens->after_value = c != '{' && c != '[';
  if (tokens->after_value) {
    fault = rp_json_take_scalar(tokens, value);
    return fault == RP_JSON_FAULT_NONE || fail(tokens, fault);
  }
  if (tokens->depth == tokens->max_depth)
    return fail(tokens, RP_JSON_FAULT_TOO_DEEP);
  value->type = c == '{' ? RP_JSON_OBJECT : RP_JSON_ARRAY;
  tokens->first_keys[tokens->depth++] = c == '{' ? tokens->keys.end : IN_ARRAY;
  tokens->at++;
  return true;
}

static bool
take_within_brackets(RpJsonTokens *tokens, RpJsonValue *value, bool has_comma)
{
  int32_t first_key = tokens->first_keys[tokens->depth - 1];

  if (take(tokens, first_key == IN_ARRAY ? ']' : '}')) {
    value->type = RP_JSON_CLOSE;
    tokens->depth--;
    tokens->after_value = true;
    return first_key == IN_ARRAY || close_object(tokens, first_key);
  }
  if (tokens->after_value && !has_comma)
    return fail(tokens, RP_JSON_FAULT_NO_COMMA);
  return (first_key == IN_ARRAY || take_key(tokens, value)) && take_value(tokens, value);
}

static bool
take_outermost(RpJsonTokens *tokens, RpJsonValue *value)
{
  if (tokens->at == tokens->end) {
    tokens->fault = tokens->after_value ? RP_JSON_FAULT_NONE : RP_JSON_FAULT_EMPTY;
    return false;
  }
  if (tokens->after_value && !tokens->many)
    return fail(tokens, RP_JSON_FAULT_MORE_TEXT);
  return take_value(tokens, value);
}

void
rp_json_tokens_init(RpJsonTokens *tokens, const char *text, size_t size, bool many)
{
  if (size == 0)
    text = "";
  *tokens = (RpJsonTokens){ .at = text,
                            .start = text,
                            .end = text + size,
                            .many = many,
                            .max_depth = RP_JSON_MAX_DEPTH,
                            .budget = { MAX_BYTES } };
  /* A string loses its quotes as it gains a NUL, and all numbers but the last have something after
   * them that is not kept. */
  tokens->texts = size < MAX_BYTES ? rp_budget_allocate(&tokens->budget, size + 1) : NULL;
  tokens->texts_end = tokens->texts;
  if (tokens->texts == NULL)
    tokens->fault = RP_JSON_FAULT_TOO_LARGE;
  rp_json_take_text(tokens, BYTE_ORDER_MARK);
}

bool
rp_json_tokens_next(RpJsonTokens *tokens, RpJsonValue *value)
{
  bool has_comma;

  if (tokens->fault != RP_JSON_FAULT_NONE)
    return false;
  skip_blanks(tokens);
  has_comma = tokens->after_value && (tokens->depth > 0 || tokens->many) && take(tokens, ',');
  if (has_comma)
    skip_blanks(tokens);
  *value = (RpJsonValue){ .offset = (uint32_t)(tokens->at - tokens->start), .extent = 1 };
  return tokens->depth > 0 ? take_within_brackets(tokens, value, has_comma)
                           : take_outermost(tokens, value);
}

void
rp_json_tokens_clear(RpJsonTokens *tokens)
{
  free(tokens->texts);
  free(tokens->keys.items);
}

void
rp_json_locate(const char *text, size_t offset, int32_t *line, int32_t *column)
{
  RpJsonTokens before = { .at = text, .end = offset > 0 ? text + offset : text };

  *line = *column = 1;
  rp_json_take_text(&before, BYTE_ORDER_MARK);
  while (before.at != before.end) {
    if (rp_json_take_text(&before, "\r\n") || take(&before, '\n') || take(&before, '\r')) {
      ++*line;
      *column = 1;
    } else {
      *column += (*before.at++ & 0xc0) != 0x80;
    }
  }
}
