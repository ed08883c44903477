/* What the files that fill in a scene share. */
#pragma once

#include "../rules/evaluate.h"
#include "../state/clips.h"
#include "../state/overlay.h"

/* How long the dead keep their bar, and how long those without a fall take to dim. */
#define RP_FALL_BEATS 40
/* The most items of one kind that an overlay has. */
#define RP_MAX_PARTS 256

typedef struct {
  const RpRun *run;
  RpScene *scene;
  int32_t beat;
  RpSlice overlays; /* among which are all that show */
  /* The effects just behind and before each actor, as linked lists; NULL if there are none. */
  int32_t *links;
  bool failed;
  int32_t command;                /* the latest to start, while it runs; or RP_NONE */
  RpSlice hosts[RP_N_HOSTS];      /* the elements of the skin that hang on each */
  int32_t last_roots[RP_N_HOSTS]; /* as an item names them */
  bool varies[RP_N_HOSTS];        /* some of its elements have to be evaluated */
} RpSampler;

/* Enlarges the scene to hold @count more items, or else sets @failed and returns false. */
bool rp_sampler_grow(RpSampler *sampler, int32_t count);

/* Makes room for @count more items. */
static inline bool
rp_sampler_reserve(RpSampler *sampler, int32_t count)
{
  return sampler->scene->n_items + count <= sampler->scene->capacity ||
         rp_sampler_grow(sampler, count);
}

/* Gives @item its id. @serial tells it from the others of its kind and actor. Indices past
 * RP_MAX_ACTORS go round in laps, each with serials that are far from those of the others. */
static inline void
rp_item_identify(RpItem *item, int64_t serial)
{
  int64_t lap = item->actor / RP_MAX_ACTORS % 4096;
  int32_t seat = item->actor % RP_MAX_ACTORS + 1;

  item->id = ((serial ^ lap << 24) * (RP_MAX_ACTORS + 1) + seat) * RP_N_ITEM_KINDS + item->kind + 1;
}

/* Appends an item with the usual values, in room that has been reserved. */
static inline RpItem *
rp_sampler_append(const RpSampler *sampler, RpItemKind kind, const RpActor *actor, int32_t x,
                  int32_t y)
{
  RpItem *item = &sampler->scene->items[sampler->scene->n_items++];

  *item = (RpItem){ kind,
                    rp_actor_get_index(actor),
                    actor != NULL ? actor->side : RP_SIDE_LEFT,
                    RP_NONE,
                    x,
                    y,
                    .scale = 100,
                    .opacity = 100,
                    .step = RP_NONE };
  rp_item_identify(item, 0);
  return item;
}

/* Gives its id to one of several items of a kind that the overlay at @index has. */
static inline void
rp_item_identify_part(RpItem *item, int32_t index, int32_t part)
{
  rp_item_identify(item, (int64_t)index * RP_MAX_PARTS + part);
}

/* Appends such an item, in room that has been reserved. */
static inline RpItem *
rp_sampler_append_part(const RpSampler *sampler, RpItemKind kind, int32_t index, int32_t part,
                       RpSpot spot)
{
  const RpOverlay *overlay = rp_overlay_get(sampler->run, index);
  RpItem *item = rp_sampler_append(sampler, kind, overlay->actor, spot.x, spot.y);

  rp_item_identify_part(item, index, part);
  item->facing = overlay->leftward ? 4 : 6;
  item->step = overlay->step;
  return item;
}

/* An actor's opacity or scale, within bounds. */
static inline int32_t
rp_sampler_get_percent(const RpSampler *sampler, const RpActor *actor, RpChannel channel)
{
  return rp_clamp(rp_actor_get(actor, channel, sampler->beat), 0,
                  channel == RP_CHANNEL_SCALE ? 10000 : 100);
}

/* ---- showing.c ---- */

/* Gives @item, which has its kind and actor, the picture of @pose for a keypad direction. A
 * skeleton takes its exact pose too, and the actor's skin. */
void rp_sampler_show(const RpSampler *sampler, RpItem *item, const RpPose *pose, int32_t facing);

/* Has @item show what @other does. */
void rp_item_show_like(RpItem *item, const RpItem *other);

/* ---- scenery.c ---- */

/* Sets the scene's color, and adds all of the arena that lies behind the actors. @jolt is how far
 * the camera is shaken. */
void rp_sampler_add_ground(RpSampler *sampler, RpSpot jolt);

/* Adds either the arena's layers in @front of the actors, or those behind. */
void rp_sampler_add_layers(RpSampler *sampler, bool front);

/* ---- auras.c ---- */

/* Adds either the auras in @front of @actor, or those behind. */
void rp_sampler_add_auras(RpSampler *sampler, const RpActor *actor, bool front);

/* Gives @body the strongest tint of the actor's statuses, unless its own is stronger. */
void rp_sampler_tint_by_status(const RpSampler *sampler, const RpActor *actor, RpItem *body);

/* ---- bodies.c. These use room that has been reserved. ---- */

/* @y is where the actor's feet are. */
void rp_sampler_add_shadow(const RpSampler *sampler, const RpActor *actor, int32_t y);
void rp_sampler_add_body(const RpSampler *sampler, const RpActor *actor, int32_t y);

/* ---- effects.c ---- */

/* Makes the sampler's links, for the caller to free. */
void rp_sampler_link_effects(RpSampler *sampler);

/* Adds the effects and shots of a @layer that is no one actor's. */
void rp_sampler_add_effects(RpSampler *sampler, RpLayer layer);

/* Adds those in the @layer just behind or before @actor. */
void rp_sampler_add_effects_of(RpSampler *sampler, const RpActor *actor, RpLayer layer);

/* ---- overlays.c ---- */

/* Adds either the @banners, or the numbers and popups. */
void rp_sampler_add_texts(RpSampler *sampler, bool banners);

/* ---- texts.c ---- */

/* The text of @phrase, which may be RP_NONE, or what @overlay says. The scene keeps it. */
const char *rp_sampler_write(RpSampler *sampler, const RpContext *context, int32_t phrase);
const char *rp_sampler_write_overlay(RpSampler *sampler, const RpOverlay *overlay);

/* Frees the texts that @scene has kept. */
void rp_scene_forget_texts(RpScene *scene);

/* ---- dialogue.c ---- */

void rp_sampler_add_dialogue(RpSampler *sampler);
