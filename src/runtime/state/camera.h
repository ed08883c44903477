/* Where the camera looks. */
#pragma once

#include "actor.h"

/* Where it looks unless a step moves it: at the actor that it follows, or at the middle. */
RpSpot rp_camera_get_rest(const RpRun *run, int32_t beat);

/* The middle of the view of a camera that is aimed at @aim, once the world's edges have held it
 * back.
 * @zoom is in percent. */
RpSpot rp_camera_confine(const RpRun *run, RpSpot aim, int32_t zoom);

/* Sets the camera of @scene, whose tick shows @beat. Returns how far a shake has displaced it. */
RpSpot rp_camera_sample(const RpRun *run, int32_t beat, RpScene *scene);
