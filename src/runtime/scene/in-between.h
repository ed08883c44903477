/* Smoothing slow motion, where a beat takes several ticks: things move there from where the beat
 * before had them. Looking back needs nothing that a live run does not know yet. */
#pragma once

#include "../riposte.h"

/* Takes the camera and the items of @scene back toward @earlier by @percent. It sorts the items of
 * @earlier. */
void rp_scene_lag(RpScene *scene, RpScene *earlier, int32_t percent);
