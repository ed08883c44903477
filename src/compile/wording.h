/* The wording of a program: which texts its items are known to show, and in which fonts, so that
 * their words can be made into pictures. */
#pragma once

#include "model/tree/node.h"
#include "runtime/program/format.h"

G_BEGIN_DECLS

/* A text that may show in a font of the first language. */
typedef struct {
  int font;
  RpTextBox box;
  int phrase, text; /* a phrase, or else a string, or neither */
  gboolean is_name; /* it shows as a value of another text */
  int value;        /* then the string that names that value, such as "name" */
} RpShowing;

typedef struct RpWording RpWording;

RpWording *rp_wording_new(void);
void rp_wording_free(RpWording *wording);

/* Notes the texts and clips in @steps, a list that may be NULL, of the move or state @owner. The
 * nodes and the name must outlive the wording. */
void rp_wording_add_steps(RpWording *wording, const char *owner, RpNode *steps);
/* Notes a copy of the @name of an actor whose stand-in may show. */
void rp_wording_add_stand_in(RpWording *wording, const char *name);

/* These say what an element shows in @font and @box: a @phrase of its own, or else the text or clip
 * of any item of @kind. A dialogue's clip is its speaker, and a status shows its initials. */
void rp_wording_show_phrase(RpWording *wording, int font, RpTextBox box, int phrase);
void rp_wording_show_items(RpWording *wording, int font, RpTextBox box, RpItemKind kind,
                           RpSource source);

G_END_DECLS
