#include "message.h"

#include <stdarg.h>
#include <string.h>

const char *
rp_digits_spell(RpDigits *digits, int64_t number)
{
  uint64_t left = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
  char *start = digits->bytes + sizeof digits->bytes;

  *--start = '\0';
  do {
    *--start = (char)('0' + left % 10);
    left /= 10;
  } while (left > 0);
  if (number < 0)
    *--start = '-';
  return start;
}

/* Adds @text up to its NUL, or @limit bytes of it. */
static void
add_text(RpMessage *message, const char *text, size_t limit)
{
  size_t used = strlen(message->text);
  size_t length = 0;

  while (length < limit && text[length] != '\0' && used + length + 1 < sizeof message->text)
    length++;
  while (length > 0 && length < limit && (text[length] & 0xc0) == 0x80)
    length--;
  memcpy(message->text + used, text, length);
  message->text[used + length] = '\0';
}

static void
add_formatted(RpMessage *message, const char *format, va_list arguments)
{
  RpDigits digits;

  for (const char *at = format; *at != '\0'; at++) {
    if (*at != '%') {
      add_text(message, at, 1);
    } else if (*++at == 's') {
      add_text(message, va_arg(arguments, const char *), SIZE_MAX);
    } else if (*at == 'd') {
      add_text(message, rp_digits_spell(&digits, va_arg(arguments, int)), SIZE_MAX);
    } else if (*at == 'l') {
      add_text(message, rp_digits_spell(&digits, va_arg(arguments, long long)), SIZE_MAX);
      at += strlen("ld");
    } else {
      size_t limit = (size_t)va_arg(arguments, int);

      add_text(message, va_arg(arguments, const char *), limit);
      at += strlen("*s");
    }
  }
}

void
rp_message_set(RpMessage *message, const char *format, ...)
{
  va_list arguments;

  if (message == NULL)
    return;
  message->text[0] = '\0';
  va_start(arguments, format);
  add_formatted(message, format, arguments);
  va_end(arguments);
}

void
rp_message_add(RpMessage *message, const char *format, ...)
{
  va_list arguments;

  if (message == NULL)
    return;
  va_start(arguments, format);
  add_formatted(message, format, arguments);
  va_end(arguments);
}
