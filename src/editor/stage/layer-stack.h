/* The canvas's layers with their states, and the pointer and keys that they share. */
#pragma once

#include "editor/stage/layer.h"

G_BEGIN_DECLS

typedef struct RpLayerStack RpLayerStack;

/* Listens to the input of the widget of @sight. The sight must outlive the stack, and the widget
 * must get no input after the stack is freed. */
RpLayerStack *rp_layer_stack_new(RpSight *sight);
void rp_layer_stack_free(RpLayerStack *stack);

/* Tells each layer that the sight has changed. */
void rp_layer_stack_update(RpLayerStack *stack);
void rp_layer_stack_draw(RpLayerStack *stack, cairo_t *cr);
/* Whether a layer has the pointer. */
gboolean rp_layer_stack_is_grabbed(const RpLayerStack *stack);

G_END_DECLS
