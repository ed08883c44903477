/* The strings, numbers and words of JSON. Only tokens.c includes this.
 *
 * Each function that takes one starts at its first character, and stops at any fault. */
#pragma once

#include "tokens.h"

/* The next character, or NUL at the end. */
static inline char
rp_json_peek(const RpJsonTokens *tokens)
{
  return tokens->at < tokens->end ? *tokens->at : '\0';
}

bool rp_json_looks_at(const RpJsonTokens *tokens, const char *text);
/* Takes @text if it comes next. */
bool rp_json_take_text(RpJsonTokens *tokens, const char *text);

RpJsonFault rp_json_take_string(RpJsonTokens *tokens, const char **text);
/* Takes a string, a number, true, false or null. */
RpJsonFault rp_json_take_scalar(RpJsonTokens *tokens, RpJsonValue *value);
