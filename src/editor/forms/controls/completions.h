/* What could complete the word that is being typed in a field for a name or an expression. */
#pragma once

#include "editor/forms/controls/slot.h"
#include "editor/forms/pickers/options.h"

G_BEGIN_DECLS

/* The RpOptions that contain @word, the best first. This takes a pass over the project. */
GArray *rp_completions_list(RpSlot *slot, const char *word);

/* The same without stalling the window. The callback has no source. */
void rp_completions_list_async(RpSlot *slot, const char *word, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);

/* Returns NULL if that was cancelled. */
GArray *rp_completions_list_finish(GAsyncResult *result);

G_END_DECLS
