/* The texts of a scene: writing them, and keeping those that have values filled in. */
#include <stdlib.h>
#include <string.h>

#include "../rules/phrases.h"
#include "sampler.h"

/* Items point into these, so they never move. Each is a block of its own, in a chain. */
typedef struct Kept {
  struct Kept *next;
  char text[];
} Kept;

static const char *
keep(RpSampler *sampler, const char *text, const char *room)
{
  Kept *kept;

  if (text != room)
    return text;
  kept = malloc(sizeof(Kept) + strlen(text) + 1);
  sampler->failed |= kept == NULL;
  if (kept == NULL)
    return NULL;
  kept->next = sampler->scene->texts;
  sampler->scene->texts = kept;
  return memcpy(kept->text, text, strlen(text) + 1);
}

const char *
rp_sampler_write(RpSampler *sampler, const RpContext *context, int32_t phrase)
{
  char room[RP_MAX_TEXT_BYTES];

  return keep(sampler, rp_phrase_write(context, phrase, room), room);
}

const char *
rp_sampler_write_overlay(RpSampler *sampler, const RpOverlay *overlay)
{
  char room[RP_MAX_TEXT_BYTES];

  return keep(sampler, rp_overlay_write(sampler->run, overlay, room), room);
}

void
rp_scene_forget_texts(RpScene *scene)
{
  while (scene->texts != NULL) {
    Kept *kept = scene->texts;

    scene->texts = kept->next;
    free(kept);
  }
}
