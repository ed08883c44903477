/* What sprites add to a window: the clip editor, and its actions. */
#include <glib/gi18n.h>

#include "editor/pane.h"
#include "editor/sprites/clip-editor.h"
#include "editor/sprites/playhead-link.h"
#include "editor/sprites/sprite-actions.h"

static GtkWidget *
create_clip_editor(RpSession *session)
{
  g_autoptr(RpClipCursor) cursor = rp_clip_cursor_new(session);

  rp_playhead_link_attach(cursor);
  return rp_clip_editor_new(cursor, FALSE);
}

const RpFeature rp_sprites_feature = {
  N_("Sprites"),
  .panes =
      (const RpPane[]){
          { "clips", N_("Clips"), RP_AREA_THING, .section = "sprites", .keys = "clips source",
            .create = create_clip_editor },
          { 0 },
      },
  .shortcuts =
      (const RpShortcut[]){
          { "clip.rename", "F2", N_("Rename the clip"), .local = TRUE },
          { "frame.earlier", "<Alt>Left", N_("Move the frame earlier"), .local = TRUE },
          { "frame.later", "<Alt>Right", N_("Move the frame later"), .local = TRUE },
          { "frame.repeat", "<Control>d", N_("Duplicate the clip or frame"), .local = TRUE },
          { "frame.remove", "Delete", N_("Delete the clip or frame"), .local = TRUE },
          { 0 },
      },
  .attach = rp_sprite_actions_attach,
};
