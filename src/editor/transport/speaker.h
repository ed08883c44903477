/* Plays the sounds and music that the playhead passes in playback, through GTK's media backend.
 * Seeking and stepping are silent, and so is everything if no backend is installed. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_SPEAKER (rp_speaker_get_type())
G_DECLARE_FINAL_TYPE(RpSpeaker, rp_speaker, RP, SPEAKER, GObject)

/* The property "muted" is remembered with the project's state. */

/* Makes a speaker for @session, which must outlive it. */
RpSpeaker *rp_speaker_new(RpSession *session);

G_END_DECLS
