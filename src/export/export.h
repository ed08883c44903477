/* Exports: every kind of file that Riposte writes for others.
 *
 * They block, and any thread may run them. One that fails or is cancelled leaves its target as it
 * was. The same job gives the same bytes. */
#pragma once

#include "analysis/playback.h"
#include "art/library.h"
#include "model/memo/memo.h"

G_BEGIN_DECLS

#define RP_EXPORT_ERROR (rp_export_error_quark())
GQuark rp_export_error_quark(void);

typedef enum {
  RP_EXPORT_ERROR_PROBLEMS,   /* the project has errors */
  RP_EXPORT_ERROR_IN_THE_WAY, /* a file that no export wrote would be replaced */
  RP_EXPORT_ERROR_MISSING,    /* a program or part that the format needs is not installed */
  RP_EXPORT_ERROR_FAILED,
} RpExportError;

/* The largest scale of a picture, in percent. */
#define RP_EXPORT_MAX_SCALE 800

/* What to export. Zero is the default of every member but the first two. */
typedef struct {
  RpNode *root;
  RpArtLibrary *art;
  RpPlaybackOptions playback;
  /* For pictures and video */
  int first, last; /* ticks, both shown; to the battle's end unless set */
  int fps;         /* 60 unless set, or 30 for a GIF */
  int scale;       /* in percent of the stage's size; 100 unless set */
  /* For a spreadsheet: one of rp_export_sheet_sections; all of them unless set */
  const char *section;
  GCancellable *cancellable;
  /* Hears how much is done, from 0 to 1, on the thread that exports. */
  void (*on_progress)(double fraction, gpointer user_data);
  /* Hears of each file that a video leaves out, as it is no sound, on that thread too. */
  void (*on_silent_file)(const char *name, gpointer user_data);
  gpointer user_data;
  /* For the game's folder: from rp_export_cache_open(), so that only what has changed is made anew.
   * @art must then be a new library, which has read no earlier version of any file. */
  RpMemo *memo;
  RpInputSet *inputs; /* set by rp_export_run() */
} RpExportJob;

/* Reports progress, and returns FALSE if the job is cancelled. */
gboolean rp_export_job_advance(const RpExportJob *job, double fraction, GError **error);

/* Plays the job's battle. The caller owns the result. */
RpPlayback *rp_export_job_play(const RpExportJob *job, GError **error);

typedef gboolean (*RpExportFunc)(const RpExportJob *job, GFile *target, GError **error);

/* What a job was made from. Its own root may hold only a part of the project. */
typedef struct {
  RpNode *project;
  GFile *project_file;  /* NULL if it is unsaved */
  GFile *commands_file; /* or that of a report; may be NULL */
} RpExportOrigin;

/* Does @job with @write, which then neither replaces nor deletes a file of @origin, nor one that
 * its project names. */
gboolean rp_export_run(RpExportFunc write, const RpExportJob *job, const RpExportOrigin *origin,
                       GFile *target, GError **error);

/* Each of these is an RpExportFunc. Those up to rp_export_page() are for a project in which
 * rp_preflight_check() finds no error; pictures show whatever the stage would. */

/* The game's folder: script.json, program.json and .bin, atlas pages, backgrounds and sounds. */
gboolean rp_export_game(const RpExportJob *job, GFile *target, GError **error);
/* The battle's commands as a bare array, with those of automatic turns after them. */
gboolean rp_export_commands(const RpExportJob *job, GFile *target, GError **error);
/* The battle as plain keyframes and events, with pictures on the pages of the game's folder. */
gboolean rp_export_timeline(const RpExportJob *job, GFile *target, GError **error);
/* One web page that plays the battle offline. */
gboolean rp_export_page(const RpExportJob *job, GFile *target, GError **error);
/* The texts for translators, by @target's suffix: .po for the job's language, .pot for none, or
 * .csv for that or else all. */
gboolean rp_export_texts(const RpExportJob *job, GFile *target, GError **error);
/* A PNG file of the job's first tick. */
gboolean rp_export_frame(const RpExportJob *job, GFile *target, GError **error);
/* A GIF, MP4 or WebM file by @target's suffix, or a folder of PNG files if it has no suffix. */
gboolean rp_export_film(const RpExportJob *job, GFile *target, GError **error);
/* A table of the job's section, as .xlsx, .csv or .tsv by @target's suffix. */
gboolean rp_export_spreadsheet(const RpExportJob *job, GFile *target, GError **error);

/* The keys of the sections that a spreadsheet can hold. The list ends with NULL. */
extern const char *const rp_export_sheet_sections[];

/* Whether rp_export_film() knows what to make of @target's name. */
gboolean rp_export_check_film_name(GFile *target, GError **error);

G_END_DECLS
