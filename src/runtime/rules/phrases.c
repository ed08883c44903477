#include "phrases.h"

#include <string.h>

/* A title may hold a name, whose title may hold a name, and so on without end. */
#define MAX_DEPTH 2

typedef struct {
  char *at, *end;
} Writer;

/* A name from outside is translated if it can be, but is never taken for a text with values. */
static int32_t
find_translation(const RpProgram *program, int32_t name)
{
  int32_t phrase = rp_program_get_meaning(program, name)->phrase;

  return phrase != RP_NONE && strpbrk(rp_program_get_string(program, name), "{}") == NULL ? phrase
                                                                                          : RP_NONE;
}

int32_t
rp_phrase_find_title(const RpProgram *program, int32_t name)
{
  int32_t move = rp_program_get_meaning(program, name)->things[RP_THING_MOVE];

  return move != RP_NONE && program->moves[move].title != RP_NONE ? program->moves[move].title
                                                                  : find_translation(program, name);
}

/* Whose name or character @term gives, or NULL. */
static const RpActor *
find_named(const RpContext *context, const RpTermRecord *term)
{
  if (term->op != RP_OP_FACT || (term->index != RP_FACT_NAME && term->index != RP_FACT_CHARACTER))
    return NULL;
  return term->owner == RP_OWNER_SELF ? context->self : rp_context_get_target(context);
}

/* Looks must not move the dice or leave a trace in the log. */
static RpFilling
fill_blank(RpContext context, int32_t expression)
{
  const RpProgram *program = context.run->program;
  RpTermRecord term = program->terms[expression];
  RpFilling filling = { context.beat, .text = RP_NONE, .title = RP_NONE };

  context.log = NULL;
  context.dice = NULL;
  context.explains = false;
  /* A command's key may hold either. */
  if (term.op == RP_OP_KEY)
    term.op = RP_OP_TEXT_KEY;
  filling.is_number = !rp_term_is_text(&program->terms[expression]);
  if (filling.is_number)
    filling.number = rp_evaluate(&context, expression, 0);
  if (!rp_term_is_text(&term))
    return filling;
  filling.text = (int32_t)rp_evaluate_term(&context, &term);
  filling.actor = find_named(&context, &term);
  filling.title = filling.actor != NULL && filling.actor->character->title != RP_NONE
                      ? filling.actor->character->title
                  : term.op == RP_OP_ASK ? rp_phrase_find_title(program, filling.text)
                                         : find_translation(program, filling.text);
  return filling;
}

void
rp_overlay_say(RpOverlay *overlay, RpRun *run, const RpContext *context, int32_t phrase,
               int32_t name)
{
  overlay->phrase = phrase != RP_NONE ? phrase : rp_phrase_find_title(run->program, name);
  overlay->text = name;
  overlay->fillings = run->fillings.end;
  if (overlay->phrase == RP_NONE || run->history == NULL)
    return;
  RP_FOR_EACH (i, run->program->phrases[overlay->phrase].values) {
    if (rp_array_make_room(&run->fillings, sizeof(RpFilling), run->history)) {
      *RP_AT(&run->fillings, RpFilling, run->fillings.end) =
          fill_blank(*context, run->program->blanks[i]);
      run->fillings.end++;
    }
  }
}

/* Once something does not fit, nothing more is taken. No character is cut in two. */
static void
write_bytes(Writer *writer, const char *text, size_t length)
{
  if (length > (size_t)(writer->end - writer->at)) {
    for (length = writer->end - writer->at; length > 0 && (text[length] & 0xc0) == 0x80;)
      length--;
    writer->end = writer->at + length;
  }
  memcpy(writer->at, text, length);
  writer->at += length;
  *writer->at = '\0';
}

static void write_phrase(Writer *writer, const RpContext *context, int32_t phrase, int32_t fillings,
                         int depth);

static void
write_filling(Writer *writer, RpContext context, const RpFilling *filling, RpForm form, int depth)
{
  char number[RP_MAX_NUMBER_BYTES] = "";
  const char *text =
      filling->text != RP_NONE ? rp_run_get_string(context.run, filling->text) : number;

  if (filling->title != RP_NONE && depth < MAX_DEPTH) {
    context.self = filling->actor != NULL ? filling->actor : context.self;
    write_phrase(writer, &context, filling->title, RP_NONE, depth + 1);
    return;
  }
  if (filling->is_number)
    rp_number_write(filling->number, form, rp_run_get_language(context.run), number);
  write_bytes(writer, text, strlen(text));
}

/* Reads a blank such as {0:short} from after its first brace, and returns what follows it. */
static const char *
read_blank(const char *at, int32_t *index, RpForm *form)
{
  for (*index = 0; *at >= '0' && *at <= '9' && *index < RP_MAX_COUNT; at++)
    *index = 10 * *index + *at - '0';
  *form = RP_FORM_PLAIN;
  for (int i = 0; i < RP_N_FORMS && *at == ':'; i++) {
    if (strncmp(at + 1, rp_form_names[i], strlen(rp_form_names[i])) == 0)
      *form = i;
  }
  at += strcspn(at, "}");
  return at + (*at == '}');
}

/* The values are the run's @fillings from that index on, or for RP_NONE those of @context. */
static void
write_phrase(Writer *writer, const RpContext *context, int32_t phrase, int32_t fillings, int depth)
{
  const RpRun *run = context->run;
  RpSlice blanks = run->program->phrases[phrase].values;

  for (const char *at = rp_program_get_wording(run->program, phrase, run->language);
       *at != '\0' && writer->at < writer->end;) {
    size_t length = strcspn(at, "{");
    RpFilling filling;
    int32_t index;
    RpForm form;

    if (length > 0 || at[1] == '{') {
      write_bytes(writer, at, length > 0 ? length : 1);
      at += length > 0 ? length : 2;
      continue;
    }
    at = read_blank(at + 1, &index, &form);
    if (index >= blanks.count)
      continue;
    filling = fillings != RP_NONE && rp_array_has(&run->fillings, fillings + index)
                  ? *RP_AT(&run->fillings, RpFilling, fillings + index)
                  : fill_blank(*context, run->program->blanks[blanks.first + index]);
    write_filling(writer, *context, &filling, form, depth);
  }
}

static const char *
write_whole(const RpContext *context, int32_t phrase, int32_t fillings, char *room)
{
  const char *wording =
      rp_program_get_wording(context->run->program, phrase, context->run->language);

  if (strchr(wording, '{') == NULL)
    return wording;
  room[0] = '\0';
  write_phrase(&(Writer){ room, room + RP_MAX_TEXT_BYTES - 1 }, context, phrase, fillings, 0);
  return room;
}

const char *
rp_phrase_write(const RpContext *context, int32_t phrase, char room[RP_MAX_TEXT_BYTES])
{
  return phrase != RP_NONE ? write_whole(context, phrase, RP_NONE, room) : NULL;
}

const char *
rp_overlay_write(const RpRun *run, const RpOverlay *overlay, char room[RP_MAX_TEXT_BYTES])
{
  RpContext context = { run, .self = overlay->actor, .origin.command = overlay->command,
                        .beat = overlay->start };

  if (rp_overlay_is_number(overlay))
    return NULL;
  return overlay->phrase != RP_NONE
             ? write_whole(&context, overlay->phrase, overlay->fillings, room)
             : rp_run_get_string(run, overlay->text);
}
