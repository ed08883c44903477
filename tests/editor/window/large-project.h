/* Projects of any size for the window's benchmarks. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  guint n_characters; /* "c0" and so on */
  guint n_moves;      /* "m0" */
  guint n_battles;    /* "b0", each between the actors "A" and "B" */
  guint n_commands;   /* in each battle */
} RpProjectSize;

/* Writes a project of @size as rp_test_write() does, and returns its path. */
const char *rp_large_project_write(const RpProjectSize *size);

G_END_DECLS
