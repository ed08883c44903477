/* libriposte: plays the battles that Riposte exports.
 *
 * Load a program, start a run, push commands, advance, and paint each tick's scene. The library
 * needs C11 and libc only. It has no globals and opens no files; the same inputs give the same
 * timeline on every platform. A program may be shared between threads, and so may a run that is
 * only being read.
 *
 * Time is whole ticks, 60 a second. Places are whole pixels, with y down. Strings are UTF-8. A
 * string that the library returns lives as long as the program or run that it came from, except
 * that rp_run_forget() may free one that the game gave, with the last thing that has it.
 *
 * A game keeps working with later libraries. Each struct that a game allocates or indexes ends in
 * @spare, where those put their new members, so no size or offset changes. Leave it zero, as any
 * initializer does. A struct that only the library allocates, one at a time, grows at its end, and
 * so does an enum: pass over the kinds that you do not know. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef RP_API
#if defined(_WIN32) && defined(RP_BUILDING)
#define RP_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define RP_API __attribute__((visibility("default")))
#else
#define RP_API
#endif
#endif

/* Rises with each release that adds to this header. */
#define RP_API_VERSION 2

#define RP_TICKS_PER_SECOND 60
/* An index that refers to nothing. */
#define RP_NONE (-1)
/* A tick that no battle reaches: about 190 days. */
#define RP_FOREVER 1000000000
/* The most that a run holds at once. One that has left for good counts until it is forgotten. */
#define RP_MAX_ACTORS 2000
/* The most actors that a turn order lists. */
#define RP_MAX_TURN_ORDER 10
/* A run that needs more memory than this stops with RP_FAULT_TOO_LARGE. */
#define RP_MAX_RUN_BYTES (1 << 30)

typedef struct RpProgram RpProgram;
typedef struct RpRun RpRun;
typedef struct RpScene RpScene;
typedef struct RpDrawList RpDrawList;

typedef enum {
  RP_OK,
  RP_ERROR_DAMAGED, /* the bytes are no valid program, or no valid saved run */
  RP_ERROR_NEWER,   /* the program comes from a later Riposte */
  RP_ERROR_NO_MEMORY,
  RP_ERROR_UNKNOWN,     /* a name or index refers to nothing */
  RP_ERROR_CLOSED,      /* the run takes no more input */
  RP_ERROR_TAKEN,       /* an actor already has that name */
  RP_ERROR_LIMIT,       /* there are RP_MAX_ACTORS already */
  RP_ERROR_VERSION,     /* the game was compiled for an RP_API_VERSION that this library lacks */
  RP_ERROR_MALFORMED,   /* the text is no command or cast entry */
  RP_ERROR_OLDER,       /* the program comes from an earlier Riposte, and must be exported again */
  RP_ERROR_NOT_ALLOWED, /* nobody is to choose, or not that move or target */
  RP_ERROR_OTHER_PROGRAM, /* the run was saved with another program */
} RpError;

/* What went wrong and where, in English, for a log. A call that takes one accepts NULL. */
typedef struct {
  char text[256];
} RpMessage;

/* Describes @error in English, for a log. */
RP_API const char *rp_error_describe(RpError error);

/* Deprecated names for those two. A status is something that an actor has, such as poison. */
typedef RpError RpStatus;
RP_API const char *rp_status_describe(RpError error);

/* ---- Programs ---- */

typedef enum {
  RP_THING_BATTLE,
  RP_THING_CHARACTER,
  RP_THING_MOVE,
  RP_THING_ARENA,
  RP_THING_LANGUAGE, /* named by its tag, such as "zh-CN". The first is the project's own. */
} RpThing;

/* A text to be drawn in bold white on a clear image, with its pivot in its middle. Lengths are in
 * the pixels of that image. */
typedef struct {
  const char *text;
  int32_t size;    /* of the font */
  int32_t outline; /* the width of a dark line around the letters, or 0 */
  int32_t width;   /* a longer line should wrap or be cut short */
  int32_t lines;   /* the most that it may take */
  int64_t spare[2];
} RpLabel;

typedef enum {
  RP_PICTURE_ART,   /* one frame of a sprite, or an arena's background */
  RP_PICTURE_SHAPE, /* a part of the skin, such as a bar's frame; @clip is its name */
  RP_PICTURE_TEXT,  /* a word or a character of a font; @clip is its text */
} RpPictureKind;

typedef struct {
  const char *sprite; /* NULL for a background, and for the skin */
  const char *clip;   /* for a background, the arena's name */
  int32_t frame;      /* within the clip's frames as listed, so before any ping-pong */
  int32_t direction;  /* a keypad direction, or 0 if the clip has none */
  /* An export says where the pixels are. In other programs @page is NULL. */
  const char *page;            /* an image file, relative to the program */
  int32_t x, y, width, height; /* the rectangle on the page; empty for a blank frame */
  int32_t left, top;           /* where its top left corner lies, from the pivot */
  int32_t page_width, page_height;
  RpPictureKind kind;
  int32_t density; /* the page's pixels for every 100 of the picture's own size */
  RpLabel label;   /* how a text is set, at a density of 100 */
  int32_t frame_left, frame_top, frame_width, frame_height; /* a sprite's frame before trimming */
  const char *font, *language; /* of a text, whose frame is its room on a line */
  /* A frame of a skeleton's clip is a pose, which has no page: a draw list puts it together from
   * parts. The @frame of a part says which of that skeleton's it is. */
  bool is_pose, is_part;
  int64_t spare[2];
} RpPicture;

/* Validates and copies @size bytes of program.json or program.bin. Returns NULL on failure, with
 * the reason in
 * @error and @message unless they are NULL. @api_version is the RP_API_VERSION that the caller was
 * compiled with, or that a binding was made for. */
RP_API RpProgram *rp_program_open(int32_t api_version, const void *bytes, size_t size,
                                  RpError *error, RpMessage *message);
/* The same with the arguments @bytes, @size and @error alone. */
#define rp_program_load(...) rp_program_open(RP_API_VERSION, __VA_ARGS__, NULL)
/* Frees a program, which must outlive its runs. Accepts NULL. */
RP_API void rp_program_free(RpProgram *program);
/* The size of the stage. */
RP_API int32_t rp_program_get_width(const RpProgram *program);
RP_API int32_t rp_program_get_height(const RpProgram *program);
/* How many battles, characters, moves, arenas or languages there are. */
RP_API int32_t rp_program_count(const RpProgram *program, RpThing thing);
/* The name of one of them, or NULL if @index is out of range. */
RP_API const char *rp_program_get_name(const RpProgram *program, RpThing thing, int32_t index);
/* The index of the one with this name, or else with this server id; or RP_NONE. */
RP_API int32_t rp_program_find(const RpProgram *program, RpThing thing, const char *name);
/* How many pictures there are. Scene items refer to them by index. */
RP_API int32_t rp_program_count_pictures(const RpProgram *program);
/* Describes a picture. Returns false if there is none with that index. */
RP_API bool rp_program_get_picture(const RpProgram *program, int32_t index, RpPicture *picture);
/* How many image files an export's pictures lie on. A draw list refers to them by index. */
RP_API int32_t rp_program_count_pages(const RpProgram *program);
/* The path of one, relative to the program, or NULL if @page is out of range. */
RP_API const char *rp_program_get_page(const RpProgram *program, int32_t page);
/* How many files of sound and music there are. Events name them by their paths. */
RP_API int32_t rp_program_count_sounds(const RpProgram *program);
/* The path of one, relative to the program, or NULL if @sound is out of range. */
RP_API const char *rp_program_get_sound(const RpProgram *program, int32_t sound);

/* ---- Commands ---- */

typedef enum {
  RP_HIT_NONE,
  RP_HIT_HURT,
  RP_HIT_HEAL,
  RP_HIT_MISS,
} RpHitKind;

/* What the server says that a blow does. */
typedef struct {
  RpHitKind kind;
  bool crit;
  bool has_hp;
  int64_t amount;
  int64_t hp; /* the health that it leaves, if @has_hp; this wins over the amount */
  int64_t spare[2];
} RpHit;

/* A named number, or a named text if @text is not NULL. */
typedef struct {
  const char *name;
  const char *text;
  int64_t number;
  int64_t spare[1];
} RpValue;

/* How much of a status a command leaves. What it does not state goes by the status's own rules. */
typedef struct {
  const char *name;
  bool has_stacks, has_turns, has_absorb;
  int64_t stacks; /* 0 ends it */
  int64_t turns;  /* those left. 0 ends it unless @has_stacks, and -1 is no limit. */
  int64_t absorb; /* the damage that it can still take */
  int64_t spare[2];
} RpStatusCounts;

/* What a command does to one actor. */
typedef struct {
  const char *target;
  RpHit total;       /* shared among the move's damage steps, unless there are @hits */
  const RpHit *hits; /* one for each damage step */
  int32_t n_hits;
  const RpValue *changes; /* added to stats */
  int32_t n_changes;
  const RpValue *statuses; /* 1 gives a stack of one, and 0 ends it */
  int32_t n_statuses;
  bool aimed; /* makes a result on the attacker count as a target, as all others do */
  union {
    const RpStatusCounts *counts; /* these win over @statuses and over the move's steps */
    int64_t counts_word;
  };
  union {
    int32_t n_counts;
    int64_t n_counts_word;
  };
  int64_t spare[2];
} RpResult;

typedef enum {
  RP_SIDE_LEFT,
  RP_SIDE_RIGHT,
} RpSide;

/* An actor to add to a run. Zero is the default of every member but the name. */
typedef struct {
  const char *name;
  const char *character; /* a name or server id; an unknown one draws as a figure */
  RpSide side;
  int32_t slot; /* from 1; 0 takes the first free one */
  bool has_position;
  int32_t x, y;
  bool reserve;
  const RpValue *stats; /* in place of the character's */
  int32_t n_stats;
  /* On a grid */
  bool has_cell;
  int32_t column, row;
  int32_t facing; /* a keypad direction */
  bool through, fixed_facing, vehicle;
  int32_t encounter;
  const char *trigger;
  int32_t wave; /* from 2, it comes on once the earlier waves of its side have fallen */
  int64_t spare[7];
} RpCastEntry;

/* One action. Zero is the default of every member. Three values of @cmd change who fights, in their
 * place in the queue, unless the program has a move of that name:
 * - "join" casts the attacker anew as @entry says, or else as it was last cast, and plays "enter".
 *   Whoever had the name leaves for good, and so do the fallen in a slot that @entry states.
 * - "leave" plays "vanish". The attacker has then left for good, and its name and slot are free.
 * - "end" ends the battle. The text of its value "winner" is "left", "right" or "draw". The
 *   run is closed from then on. */
typedef struct {
  const char *attacker; /* NULL for an effect such as poison */
  const char *cmd;      /* a move or skill id; NULL means "attack" */
  const RpResult *results;
  int32_t n_results;
  const RpValue *values; /* what expressions read as cmd.NAME */
  int32_t n_values;
  int32_t round;
  bool together;     /* start with the command before */
  const char *event; /* sent to the targets, or else the attacker, as it starts */
  const char *path;  /* keypad digits to walk */
  bool no_slide;
  bool has_cell; /* walk to @column and @row */
  int32_t column, row;
  const RpValue *pays; /* taken from the attacker's stats as it starts */
  /* By name: whose turn begins with it, and then who comes next. It is only shown. */
  const RpValue *turn_order;
  int32_t n_pays, n_turn_order;
  union {
    /* The event that it answers, such as "hurt". On "died" it plays though its attacker is dead.
     * With the move "signal", it tells the attacker's machine that the event has come. */
    const char *reacts_to;
    int64_t reacts_to_word;
  };
  union {
    /* With any move, the attacker first joins as this. Its name is not read. */
    const RpCastEntry *entry;
    int64_t entry_word;
  };
  union {
    bool reported; /* a server vouches for its numbers, so they land whoever is dead */
    int64_t reported_word;
  };
  int64_t spare[2];
} RpCommand;

/* ---- Runs ---- */

/* How much a run records. The fight is the same at every level. */
typedef enum {
  RP_DETAIL_SCENES,  /* the log and the tracks: the default */
  RP_DETAIL_REASONS, /* those, and the rows and turn rules tried, with the values that they saw */
  RP_DETAIL_LOG,     /* the log alone */
  RP_DETAIL_OUTCOME, /* only the damage, heal, miss, death, status and fault events, for statistics.
                        Looks, and places that no rule reads, are not worked out. */
} RpDetail;

typedef struct {
  int32_t battle;    /* whose arena, seed, limit and cast to use; RP_NONE for a bare stage */
  const char *arena; /* in place of the battle's, unless NULL */
  bool own_cast;     /* start without the battle's actors */
  bool no_auto;      /* ignore the battle's automatic turns */
  bool has_seed;
  int64_t seed;
  RpDetail detail;
  /* Hears each command that automatic turns generate. The command is valid during the call. */
  void (*on_turn)(const RpCommand *command, void *user_data);
  void *user_data;
  bool checks_markers; /* log missing markers and points, as an editor wants and a game does not */
  int64_t spare[8];
} RpRunOptions;

typedef enum {
  RP_OUTCOME_PENDING, /* the battle has not ended */
  RP_OUTCOME_LEFT,
  RP_OUTCOME_RIGHT,
  RP_OUTCOME_DRAW,
  RP_OUTCOME_UNDECIDED,
} RpOutcome;

/* The contract's word for @outcome: "left", "right", "draw", "undecided" or "pending". */
RP_API const char *rp_outcome_get_name(RpOutcome outcome);

/* Starts a battle at tick 0. NULL @options mean all zeros. Returns NULL if there is no such battle
 * or arena, or no memory. */
RP_API RpRun *rp_run_new(const RpProgram *program, const RpRunOptions *options);
/* Frees a run. Accepts NULL. */
RP_API void rp_run_free(RpRun *run);
/* Goes back to tick 0 with another seed and the same cast, without commands. Memory is reused. */
RP_API void rp_run_restart(RpRun *run, int64_t seed);
RP_API const RpProgram *rp_run_get_program(const RpRun *run);
RP_API int64_t rp_run_get_seed(const RpRun *run);
/* Picks the language of the scenes that are sampled from now on, of any tick. The fight is the same
 * in all. @tag may be a locale, and the nearest language is taken: "zh_CN.UTF-8" and "zh-Hans" both
 * find "zh-CN". Gives RP_ERROR_UNKNOWN, and changes nothing, if none is near. */
RP_API RpError rp_run_set_language(RpRun *run, const char *tag);
/* The tag of that language, as the program has it. */
RP_API const char *rp_run_get_language(const RpRun *run);

/* Adds an actor at once, ahead of all that is queued. @entry is copied. It may take the name of one
 * that has fallen, which then leaves for good. */
RP_API RpError rp_run_join(RpRun *run, const RpCastEntry *entry);
/* Queues a copy of @command. It starts after the tick last advanced to. One that names an unknown
 * actor gives RP_ERROR_UNKNOWN, and is still counted, skipped and logged. One with an unknown move
 * plays as "attack". */
RP_API RpError rp_run_push(RpRun *run, const RpCommand *command);
/* These two do the same for @size bytes of JSON, written as in a project and read as leniently.
 * @message names the key or the name at fault. Several commands may come at once, as an array, an
 * object with "commands" or JSON Lines. After RP_ERROR_MALFORMED, none has been pushed. */
RP_API RpError rp_run_join_json(RpRun *run, const char *name, const char *json, size_t size,
                                RpMessage *message);
RP_API RpError rp_run_push_json(RpRun *run, const char *json, size_t size, RpMessage *message);
/* These two take JSON in the server's own shape, and read it through the project's report mapping
 * called @mapping; or with NULL, through the first that fits. New units join, so start the run with
 * @own_cast. Actions are queued, and so is a stated winner, as the end. A report may come whole or
 * in parts; an action is one entry of its list of them. After RP_ERROR_MALFORMED nothing has been
 * taken, and @message names the place. */
RP_API RpError rp_run_push_report(RpRun *run, const char *mapping, const char *json, size_t size,
                                  RpMessage *message);
RP_API RpError rp_run_push_action(RpRun *run, const char *mapping, const char *json, size_t size,
                                  RpMessage *message);
/* Pushes the commands and hand-sent events that the program holds for the run's battle, and with
 * the battle's own seed, its choices. */
RP_API RpError rp_run_push_stored(RpRun *run);
/* Queues @event for an actor's machine at @tick, or at once if that has passed. */
RP_API RpError rp_run_send(RpRun *run, const char *actor, const char *event, int32_t tick);
/* Says that no more commands will come, so that the battle can end. */
RP_API void rp_run_close(RpRun *run);
/* Does all work that is due up to and including @tick, after which nothing more happens in those
 * ticks. RP_FOREVER skips to the end of the battle, or while the run is open or waits for a choice,
 * to the end of the commands so far. */
RP_API void rp_run_advance(RpRun *run, int32_t tick);
/* Frees what only ticks before @tick need, such as the actors that have left for good. The indices
 * of events, commands and actors keep their meaning. */
RP_API void rp_run_forget(RpRun *run, int32_t tick);

/* The tick that the run has advanced to. */
RP_API int32_t rp_run_get_playhead(const RpRun *run);
/* How many commands are queued or playing at that tick. */
RP_API int32_t rp_run_count_pending(const RpRun *run);
/* Whether there are none, and no machine is in the middle of its steps either. Timers and delayed
 * transitions may still be to come, and numbers may still be fading. */
RP_API bool rp_run_is_idle(const RpRun *run);

/* Writes all that the run has not forgotten to @bytes, in a form that is the same on every
 * platform. Returns its size. If that is more than @capacity, which may be 0, call it again with
 * room. */
RP_API size_t rp_run_save(const RpRun *run, void *bytes, size_t capacity);
/* Validates @size such bytes, and makes a run that goes on as the saved one would, but without its
 * on_turn. Returns NULL on failure, with the reason in @error and @message unless they are NULL. */
RP_API RpRun *rp_run_restore(const RpProgram *program, const void *bytes, size_t size,
                             RpError *error, RpMessage *message);

RP_API RpOutcome rp_run_get_outcome(const RpRun *run);
/* The tick at which the last step so far ends. */
RP_API int32_t rp_run_get_ticks(const RpRun *run);
/* The tick by which the last number has faded and the last fall has ended too. */
RP_API int32_t rp_run_get_duration(const RpRun *run);

/* ---- The log ---- */

/* Each kind says which members of RpEvent it fills, beside the common ones. */
typedef enum {
  RP_EVENT_COMMAND, /* a command starts. name: its move; from: the event that it reacts to */
  RP_EVENT_DAMAGE,  /* amount: before clamping; hp: after; crit; source; name: the move or state */
  RP_EVENT_HEAL,    /* as damage */
  RP_EVENT_MISS,    /* source; name */
  RP_EVENT_DEATH,
  RP_EVENT_REVIVE, /* hp */
  RP_EVENT_SUMMON,
  RP_EVENT_LEAVE,
  RP_EVENT_STATUS,  /* name; amount: its stacks, or 0 as it ends; turns */
  RP_EVENT_STAT,    /* name; amount: the new value */
  RP_EVENT_TARGET,  /* source: whom the actor chose */
  RP_EVENT_SENT,    /* an event reaches a machine. name; source: the sender, if any */
  RP_EVENT_STATE,   /* from, to; name: the event, if any; row. The initial state has no from. */
  RP_EVENT_IGNORED, /* name; from: the state; amount: how many rows were tried */
  RP_EVENT_TRIED,   /* a row's condition. row; amount: 1 if it held */
  RP_EVENT_SAW,     /* a value in that condition. from: its owner; name; amount, or to for a text */
  RP_EVENT_TIMER,   /* a timer fires. name */
  RP_EVENT_NOTIFY,  /* name */
  RP_EVENT_SOUND,   /* name: the file; amount: the volume in percent */
  RP_EVENT_FOOTSTEP, /* on the grid. amount: the direction asked for; direction */
  RP_EVENT_TOUCH,    /* name: the trigger, if it has one; source: the actor touched, if any */
  RP_EVENT_EXAMINE,  /* as touch */
  RP_EVENT_ENCOUNTER,
  RP_EVENT_FAULT, /* fault; name and others as RpFault says */
  RP_EVENT_MUSIC, /* name: the file, or NULL as it stops; amount: the volume in percent */
  RP_EVENT_WAVE,  /* a wave comes on. amount: its number */
  RP_EVENT_GOAL,  /* one of the battle's ends is met. rule; name: who fell; amount: its rounds */
  RP_EVENT_END,   /* the result is declared. name: the word for it */
  /* The next four are only logged at RP_DETAIL_REASONS. */
  RP_EVENT_TURN,      /* an automatic turn begins. amount: the round */
  RP_EVENT_RULE,      /* rule; name: its move; verdict; source: its target. See RpVerdict. */
  RP_EVENT_IDLE,      /* none of the actor's turn rules applies */
  RP_EVENT_RATED,     /* what a rule prefers, for one target. source; amount */
  RP_EVENT_COUNTDOWN, /* a status stays, with fewer stacks or turns. As a status. */
  RP_EVENT_RESISTED,  /* a status that is given by chance is not. name */
  RP_EVENT_ABSORBED,  /* name: the status; amount: the damage that it takes */
  RP_EVENT_SKIPPED,   /* the actor loses its turn. name: the status */
  RP_EVENT_FORCED,    /* it must aim at the source. name: the status */
  /* A trigger fires. name: its move; from: its event; to: its status, if any; row. A queue step has
   * only name and step. */
  RP_EVENT_TRIGGERED,
  RP_EVENT_UNTRIGGERED, /* one does not, in a run with reasons. As that; amount: an RpHindrance */
  /* A formula is worked out for the source, in a run with reasons. from: "amount", "accuracy" or
   * "critical"; name: the move, unless it is a step's; amount; crit. What it saw follows. */
  RP_EVENT_RECKONED,
  /* A command has ended, or been skipped. name: its move; fault: why it was skipped. It comes from
   * rp_run_next_event() alone, and has no index in the log. */
  RP_EVENT_DONE,
  RP_N_EVENT_KINDS,
} RpEventKind;

/* Why a trigger does not fire. */
typedef enum {
  RP_HINDRANCE_NONE,
  RP_HINDRANCE_CONDITION,
  RP_HINDRANCE_CHANCE,
  RP_HINDRANCE_DEAD,      /* its bearer is dead or off the stage */
  RP_HINDRANCE_NO_TARGET, /* nobody is there for its pick */
  RP_HINDRANCE_NO_MOVE,   /* its move is another character's own */
  RP_HINDRANCE_ENDED,     /* its status has ended since the event */
  RP_HINDRANCE_REACTION,  /* another trigger caused the hurt */
  RP_HINDRANCE_ITSELF,    /* it led to the damage itself */
  RP_HINDRANCE_NO_TURNS,  /* a step queues a move outside automatic turns */
  RP_N_HINDRANCES,
} RpHindrance;

/* Deprecated, as is reading a footstep's direction from its hp. */
#define RP_EVENT_STEP RP_EVENT_FOOTSTEP

typedef enum {
  RP_FAULT_NONE,
  RP_FAULT_UNKNOWN_ACTOR, /* name */
  RP_FAULT_UNKNOWN_MOVE,  /* name. The command plays as "attack". */
  RP_FAULT_DEAD_ATTACKER, /* the command is skipped; also for an attacker off the stage */
  RP_FAULT_DEAD_TARGETS,  /* the command is skipped */
  RP_FAULT_NO_IMPACT,     /* name: a move with no damage step. The result lands as it ends. */
  RP_FAULT_WRONG_HEALTH,  /* the first disagreement. amount: what the amounts give; hp: stated */
  RP_FAULT_OVERFLOW,
  RP_FAULT_DIVISION,
  RP_FAULT_MISSING_CLIP,     /* name; to: the sprite */
  RP_FAULT_NO_WAY,           /* a walk has no grid, or no way to its goal */
  RP_FAULT_ENDLESS_LOOP,     /* name: one of the loop's states, moves or timers. The run stops. */
  RP_FAULT_TOO_LARGE,        /* past a limit, or out of memory. The run stops. */
  RP_FAULT_ENDLESS_CHASE,    /* a command's chase gets no closer. name: its move. The run stops. */
  RP_FAULT_NO_ROOM,          /* the actor arrives on a grid that has no free cell */
  RP_FAULT_MISSING_MARKER,   /* name; from: the playing clip; to: its sprite; amount: its markers */
  RP_FAULT_MISSING_POINT,    /* name; from: the clip that shows; to: the sprite */
  RP_FAULT_STALE_CHOICE,     /* name: its move; rule: which. It and the later ones are left out. */
  RP_FAULT_ENDLESS_TRIGGERS, /* one of a chain, as RP_EVENT_TRIGGERED. The run stops. */
  RP_N_FAULTS,
} RpFault;

/* What is decided about a move in a turn. An RpOptionView has the details in @obstacle, @needs and
 * @has, and an RpEvent in @from, @amount and @hp. */
typedef enum {
  RP_VERDICT_ALLOWED,   /* in the log, with the rule's weight and its priority */
  RP_VERDICT_UNKNOWN,   /* none of the actor's rules has that move */
  RP_VERDICT_NO_TARGET, /* there is nobody to aim it at */
  RP_VERDICT_UNPAID,    /* the stat, how much of it the move needs, and how much there is */
  RP_VERDICT_COOLING,   /* it needs that many more of the actor's turns to pass */
  RP_VERDICT_BARRED,    /* the status that bars it */
  /* The rest are only in the log. */
  RP_VERDICT_UNMET,      /* the rule's condition fails */
  RP_VERDICT_WEIGHTLESS, /* the rule has a weight of 0 */
  RP_VERDICT_OUTRANKED,  /* a rule of a higher priority applies */
  RP_VERDICT_CHOSEN,     /* its weight, and that of all that could be; to: the word for its pick */
  RP_VERDICT_BY_HAND,    /* a player chose it */
} RpVerdict;

typedef struct {
  int32_t tick;
  RpEventKind kind;
  int32_t actor; /* RP_NONE if it concerns nobody */
  int32_t source;
  int32_t cause;   /* the earlier event that led to this one, or RP_NONE */
  int32_t command; /* the command being played, counted from 0 in the order pushed, or RP_NONE */
  int32_t step;    /* the program's step, or RP_NONE */
  int32_t row; /* the program's transition, or numbered on from those, its trigger; or RP_NONE */
  RpFault fault;
  bool crit;
  uint8_t direction; /* the keypad direction that a footstep took; 0 if it was blocked */
  int64_t amount;
  int64_t hp;
  const char *name, *from, *to;
  int32_t rule; /* among the character's turn rules, or the battle's ends or choices, from 0 */
  RpVerdict verdict;
  int32_t turns; /* those that a status has left; 0 if it has no limit */
} RpEvent;

/* The word for @kind in JSON, such as "damage". */
RP_API const char *rp_event_kind_get_name(RpEventKind kind);
/* The run's next event up to and including @tick, or NULL: each one comes once, in order. From the
 * first call on, rp_run_forget() spares those that are unread. Valid until the run next changes. */
RP_API const RpEvent *rp_run_next_event(RpRun *run, int32_t tick);
/* How many events have been logged, forgotten ones too. They are in order of tick. */
RP_API int32_t rp_run_count_events(const RpRun *run);
/* An event, or NULL if out of range or forgotten. Valid until the run next changes. */
RP_API const RpEvent *rp_run_get_event(const RpRun *run, int32_t index);
/* The index of the first event at or after @tick; the count if there is none. */
RP_API int32_t rp_run_find_event(const RpRun *run, int32_t tick);

/* ---- Actors and commands over time ---- */

/* An actor at one tick. */
typedef struct {
  const char *name;
  const char *character; /* may be NULL */
  RpSide side;
  bool alive;
  bool present; /* on the stage */
  int64_t hp, max_hp;
  int32_t x, y; /* its feet, on the ground */
  int32_t lift; /* how high it has jumped */
  int32_t home_x, home_y;
  int32_t width, height;
  int32_t facing;         /* a keypad direction; off a grid, 4 or 6 */
  int32_t opacity, scale; /* in percent */
  int32_t angle;          /* in degrees, clockwise */
  const char *clip;
  int32_t frame, n_frames; /* in the order played */
  const char *state;       /* NULL without a machine */
  int32_t state_event;     /* the log's entry for entering it */
  bool on_grid;
  int32_t column, row;
  int32_t encounter;
  int64_t spare[8];
} RpActorView;

typedef struct {
  bool alive;
  bool present;
  int64_t hp, max_hp;
  int64_t spare[2];
} RpHealthView;

/* How many actors have joined or are queued to, forgotten ones too. No index is used twice. */
RP_API int32_t rp_run_count_actors(const RpRun *run);
/* The first index after @actor, which may be RP_NONE, that is not forgotten; or RP_NONE. */
RP_API int32_t rp_run_next_actor(const RpRun *run, int32_t actor);
/* The index of the actor called @name, or RP_NONE. Of several, it is the latest to have joined. */
RP_API int32_t rp_run_find_actor(const RpRun *run, const char *name);
/* The name of an actor, or NULL if there is none with that index. */
RP_API const char *rp_run_get_actor_name(const RpRun *run, int32_t actor);
/* Describes an actor at @tick. A run without tracks gives its latest state for any tick. Returns
 * false if there is no such actor. */
RP_API bool rp_run_view_actor(const RpRun *run, int32_t actor, int32_t tick, RpActorView *view);
/* The part of that which a health bar needs, at a fraction of the cost. */
RP_API bool rp_run_view_health(const RpRun *run, int32_t actor, int32_t tick, RpHealthView *view);
/* The arena that a backdrop step shows at @tick in place of the battle's own, or NULL. A lasting
 * one is the battle's own. */
RP_API const char *rp_run_get_backdrop(const RpRun *run, int32_t tick);
/* Where camera steps have put the camera at @tick, from its place of rest and before the edges of
 * the world hold it back. The zoom is in percent. */
RP_API void rp_run_view_camera(const RpRun *run, int32_t tick, int32_t *x, int32_t *y,
                               int32_t *zoom);
/* An actor's stat at @tick, with its modifiers; 0 if it has none of that name. A status gives its
 * stacks, and its name with ".turns" or ".absorb" what it has left. */
RP_API int64_t rp_run_get_stat(const RpRun *run, int32_t actor, const char *stat, int32_t tick);
/* The value that the program's @expression has at @tick for @actor as self. Dice roll their
 * lowest. */
RP_API int64_t rp_run_evaluate(const RpRun *run, int32_t expression, int32_t actor, int32_t tick);

typedef struct {
  int32_t start, end; /* RP_FOREVER until they are known */
  int32_t attacker;
  int32_t event; /* its entry in the log */
  int32_t round;
  const char *move;
  bool skipped;
  int32_t n_results;
  bool by_hand;  /* a player chose it */
  int64_t giver; /* of the status whose trigger made it in this run, or RP_NONE */
  int64_t spare[2];
} RpCommandView;

/* How many commands have been pushed or generated. */
RP_API int32_t rp_run_count_commands(const RpRun *run);
/* Describes a command. Returns false if it is out of range or forgotten. */
RP_API bool rp_run_view_command(const RpRun *run, int32_t command, RpCommandView *view);
/* The actor of a command's nth result, or RP_NONE, with the health that the command left it in
 * @hp. */
RP_API int32_t rp_run_view_result(const RpRun *run, int32_t command, int32_t result, int64_t *hp);
/* The last command to start at or before @tick, or RP_NONE. */
RP_API int32_t rp_run_find_command(const RpRun *run, int32_t tick);

typedef enum {
  RP_LANE_CLIP,
  RP_LANE_MOTION,
  RP_LANE_STATE,
  RP_LANE_LOOK,   /* fades, tints, flashes, scaling and spins */
  RP_LANE_EFFECT, /* effects, projectiles, popups and banners; for RP_NONE, the camera and shakes */
  RP_LANE_WAIT,   /* steps that only wait */
  RP_N_LANES,
} RpLane;

/* A stretch of time that one step or state fills. */
typedef struct {
  int32_t start, end;
  int32_t step;     /* RP_NONE for a state */
  int32_t cause;    /* an event in the log */
  const char *name; /* the clip or state; otherwise the kind of step */
} RpSpan;

/* Calls @visit for each span of an actor's @lane that touches the ticks from @first to @last.
 * @visit returns the earliest start that it still wants, so a zoomed-out view can skip ahead; 0
 * means all. */
RP_API void rp_run_visit_spans(const RpRun *run, int32_t actor, RpLane lane, int32_t first,
                               int32_t last, int32_t (*visit)(const RpSpan *span, void *user_data),
                               void *user_data);

/* ---- Turns ---- */

/* Where the battle stands at one tick. */
typedef struct {
  int32_t round; /* 0 before the first */
  int32_t wave, n_waves;
  int32_t n_order; /* how many actors rp_run_get_turn_order() gives */
  int64_t spare[4];
} RpTurnView;

/* A move that the actor whose turn it is knows. */
typedef struct {
  const char *move;
  bool hits_all; /* whichever target is chosen, it goes to all of that side */
  RpVerdict verdict;
  const char *obstacle; /* these three are as the verdict says */
  int64_t needs, has;
  int64_t spare[4];
} RpOptionView;

RP_API void rp_run_view_turn(const RpRun *run, int32_t tick, RpTurnView *view);
/* The actor whose turn it is at @tick for @position 0, and then those who come next if nothing
 * changes; RP_NONE after the last. */
RP_API int32_t rp_run_get_turn_order(const RpRun *run, int32_t tick, int32_t position);

/* Has automatic turns wait for rp_run_choose() in each turn of @side, or no longer. */
RP_API void rp_run_control(RpRun *run, RpSide side, bool by_hand);
/* The actor that waits for a choice, as far as the run has advanced; or RP_NONE. */
RP_API int32_t rp_run_get_chooser(const RpRun *run);
/* Describes one of its moves, counted from 0. The last is "pass". Returns false if there are not
 * that many. */
RP_API bool rp_run_view_option(const RpRun *run, int32_t option, RpOptionView *view);
/* Whether it may play @move at @target. A NULL @target is whom the move's turn rule would pick. */
RP_API bool rp_run_may_choose(const RpRun *run, const char *move, const char *target);
/* Has it do so, as the next command. */
RP_API RpError rp_run_choose(RpRun *run, const char *move, const char *target);

/* ---- Music ---- */

/* The most pieces that sound at once, as they fade into each other. */
#define RP_MAX_MUSIC 4

/* A piece of music at one tick. It has played for as many ticks as have passed since @start. The
 * library does not know a file's length: past that, go round again if @loop, or else be silent. */
typedef struct {
  const char *file; /* relative to the program */
  int32_t start;    /* a tick. No two pieces of a run have the same. */
  float volume;     /* from 0 to 1, by which to multiply its samples */
  bool loop;
  int64_t spare[4];
} RpMusicView;

/* Describes one of the pieces that sound at @tick, counted from 0. Returns false if there are not
 * that many, and always for a run without tracks. */
RP_API bool rp_run_view_music(const RpRun *run, int32_t index, int32_t tick, RpMusicView *view);

/* ---- Scenes ---- */

/* Each kind says which members of RpItem it uses, beside its place and opacity. */
typedef enum {
  RP_ITEM_BACKGROUND, /* picture, scaled to cover width and height from x, y */
  RP_ITEM_CELL,   /* a grid cell where there is no background. width, height from x, y; value: its
                     mark */
  RP_ITEM_SHADOW, /* an ellipse of width and height around x, y */
  /* The next three are sprites. Put the picture's pivot on x, y, and mirror and scale about it;
   * then turn by angle about the point turn_y below it. Without a picture, draw a stand-in. */
  RP_ITEM_ACTOR,  /* width, height: its body, unscaled. A stand-in shows text: its name; clip;
                     facing; value of max: the clip's progress */
  RP_ITEM_EFFECT, /* a stand-in shows value of max: its progress */
  RP_ITEM_STATUS, /* centered on x, y, to fit width and height. text: its name. A stand-in shows
                     clip, its initials, in color. */
  RP_ITEM_BAR, /* width, height from x, y; value of max; trail: the value that it is draining from;
                  mirror: it is anchored at the right */
  /* The next six are texts, centered on x, y, at scale. */
  RP_ITEM_DAMAGE, /* value; crit */
  RP_ITEM_HEAL,   /* value; crit */
  RP_ITEM_MISS,
  RP_ITEM_POPUP,  /* text, color */
  RP_ITEM_BANNER, /* text, color; side */
  RP_ITEM_RESULT, /* value: an RpOutcome */
  /* The particles of emitter, called text, that are born at rate in the ticks from trail to before
   * max of an emission that is value ticks old; its burst comes at 0. They are born in a box of
   * width and height around x, y, which moves by travel_x, travel_y meanwhile. It is posed as a
   * sprite. */
  RP_ITEM_PARTICLES,
  /* Scenery: the picture's untrimmed frame, centered on x, y at scale, and then moved right by
   * value and down by trail sixtieths of a pixel. It is tiled as repeats_x and repeats_y say. */
  RP_ITEM_LAYER,
  RP_ITEM_AURA,        /* a sprite without a stand-in. text: the status that shows it */
  RP_ITEM_AFTER_IMAGE, /* as an actor, but a stand-in has no labels */
  /* The next two are knots, which follow each other in the scene to make a strand of width in
   * color. trail: its number in the strand, from 0; value of max: how far along it is. */
  RP_ITEM_RIBBON,
  RP_ITEM_BEAM, /* a picture lies from the first knot to the last: scale; mirror; repeats_x */
  RP_ITEM_VEIL, /* a rectangle of color. width, height from x, y */
  /* The next three make a cut-in. */
  RP_ITEM_BAND, /* width, height around x, y; angle; color; mirror */
  /* As an after-image, cropped to the band before it. If trail is a picture, it is moved and scaled
   * so that that one would be centered on x, y at height. */
  RP_ITEM_PORTRAIT,
  RP_ITEM_TITLE, /* text, centered on x, y and shrunk to width; then scale and angle */
  /* A line of dialogue, whose box has its pivot on x, y. text; clip: the speaker's name, or NULL;
   * picture: the portrait; value of max: its progress */
  RP_ITEM_DIALOGUE,
  RP_ITEM_HUD, /* anything else that the skin shows, with its pivot on x, y */
  /* What one element of the item before it says at this tick: text, picture, or value of max. It is
   * drawn with that item, and never by itself. */
  RP_ITEM_PART,
  RP_N_ITEM_KINDS,
} RpItemKind;

/* How a pixel meets what is under it. With its color s multiplied by its alpha a, over d: */
typedef enum {
  RP_BLEND_NORMAL,   /* s + d (1 - a) */
  RP_BLEND_ADD,      /* s + d */
  RP_BLEND_MULTIPLY, /* s d + d (1 - a) */
  RP_BLEND_SCREEN,   /* s + d (1 - s) */
  RP_N_BLENDS,
} RpBlend;

typedef struct {
  RpItemKind kind;
  int32_t actor; /* whose it is, or RP_NONE */
  RpSide side;
  int32_t picture; /* or RP_NONE */
  int32_t x, y;
  int32_t width, height;
  int32_t scale; /* in percent, with the sprite's own scale multiplied in if there is a picture */
  int32_t angle; /* in degrees, clockwise */
  int32_t turn_y;
  int32_t opacity; /* in percent */
  uint32_t color;  /* 0xRRGGBB; for a sprite, its tint */
  int32_t tint;    /* how far a sprite is blended toward @color, in percent */
  int32_t facing;  /* a keypad direction */
  bool mirror;
  bool crit;
  bool on_screen; /* placed on the stage as it is, whatever the camera does */
  int64_t value, trail, max;
  const char *text;
  const char *clip;
  int64_t id; /* the same at every tick of a run, and no other item's; from 1 to below 2^53 */
  RpBlend blend;
  int32_t step;          /* the program's step that shows it, or RP_NONE */
  int32_t emitter, rate; /* of particles: an index in the program, and the births each second */
  int32_t travel_x, travel_y;
  int32_t lag; /* for parallax: how far its place and size go toward being on_screen, in percent */
  bool repeats_x, repeats_y;
  int32_t element; /* which of the program's elements it is drawn as, from 1; 0 for none */
  int32_t parts;   /* how many of the items that follow are its parts */
  /* If its picture is a pose of a skeleton, these say which exactly, in the names of the skeleton's
   * own file. Otherwise they are zero. */
  int32_t fade; /* how much of @last_animation, at @last_time, is still mixed in, in percent */
  const char *animation;
  const char *skin; /* NULL for the usual one */
  const char *last_animation;
  double time; /* into the animation, in seconds */
  double age;  /* likewise, but going on where that starts over or stops */
  double last_time;
  int64_t spare[3];
} RpItem;

/* What one tick looks like. Fill the stage with @color, then paint the items in order. An item that
 * is not on_screen shows at (x - camera_x) * zoom / 100 + width / 2, and likewise for y. */
struct RpScene {
  int32_t tick;
  int32_t width, height;
  uint32_t color;
  int32_t camera_x, camera_y;
  int32_t zoom;
  int32_t n_items;
  RpItem *items;
  int32_t capacity; /* private */
  int32_t
      language; /* which of the program's its texts are in. They last until it is next filled. */
  void *texts;  /* private */
  int64_t spare[3];
};

/* Fills @scene, which starts as all zeros and can be reused, with the picture at @tick. This is a
 * search, never a replay: any tick up to the one advanced to costs the same. */
RP_API RpError rp_run_sample(const RpRun *run, int32_t tick, RpScene *scene);
/* Frees a scene's items and zeroes it. */
RP_API void rp_scene_clear(RpScene *scene);
/* Sets a flag in @pages for each of the program's pages, and in @sounds for each of its sounds, to
 * whether the run can need it. Either may be NULL. That goes by its arena, skin and cast, and by
 * the commands so far: ask again after a join, or a command with a move or status that belongs only
 * to characters outside the cast. */
RP_API RpError rp_run_find_needs(const RpRun *run, bool *pages, bool *sounds);
/* These tell the same of one picture or page, and each takes about as long. */
RP_API bool rp_run_needs_picture(const RpRun *run, int32_t picture);
RP_API bool rp_run_needs_page(const RpRun *run, int32_t page);

/* ---- Draw lists ---- */

/* A corner of a triangle. Take the page's pixel at @u, @v; blend its color toward @tint, by the
 * tint's alpha; and multiply its color and alpha by @color. All three corners of a triangle have
 * the same tint and color. */
typedef struct {
  float x, y;       /* in stage pixels, after the camera */
  float u, v;       /* from 0 at the page's top left corner to 1 at the opposite one */
  uint8_t color[4]; /* red, green, blue and alpha, not premultiplied */
  uint8_t tint[4];  /* likewise. Only art is ever tinted, as when it flashes. */
} RpVertex;

typedef enum {
  RP_FILTER_SMOOTH, /* bilinear, clamped at the page's edges */
  RP_FILTER_CRISP,  /* the nearest pixel, for pixel art. The art is never shown smaller. */
} RpFilter;

/* Triangles that can be drawn in one call: @count indices from @first, three for each. */
typedef struct {
  int32_t page;
  RpBlend blend;
  RpFilter filter;
  int32_t first, count;
  int64_t spare[2];
} RpBatch;

/* The indices that one item of the scene gave. */
typedef struct {
  int64_t item; /* its id */
  int32_t first, count;
  int64_t spare[1];
} RpStretch;

/* Where a picture's pixels are. One clear pixel must surround the rectangle, unless it is a
 * background, which fills its page. */
typedef struct {
  int32_t page; /* any number by which the painter knows the image */
  int32_t page_width, page_height;
  int32_t x, y, width, height; /* the rectangle on the page; empty for a blank picture */
  int32_t left, top;           /* where its top left corner lies, from the pivot */
  int32_t density;             /* its pixels for every 100 of the picture's own size; 0 means 100 */
  int32_t frame_left, frame_top, frame_width, frame_height; /* before trimming; a layer needs it */
} RpRegion;

/* Zero is the default of every member. */
typedef struct {
  /* The screen's pixels for each stage pixel; 0 means 1. Corners snap to those pixels, and the
   * skin's pictures are chosen to be sharp on them. */
  float density;
  /* In place of the program's pages: fills in @region, which is zeroed. The skin's pictures look
   * best at @density. Returns false if the art is missing, and a stand-in shows instead. */
  bool (*find_picture)(int32_t picture, int32_t density, RpRegion *region, void *user_data);
  /* For a word that has no picture, since it first appears in the game: fills in @region, which is
   * zeroed but for its density. It is asked for every frame, so keep what it draws. Without it, or
   * if it returns false, such a word is left out. */
  bool (*find_label)(const RpLabel *label, RpRegion *region, void *user_data);
  void *user_data;
  /* In place of the program's kernings: the pixels to add between two pictures of a font. */
  int32_t (*find_kerning)(int32_t first, int32_t second, void *user_data);
  int64_t spare[3];
} RpDrawOptions;

/* Makes an empty draw list. Returns NULL without memory. */
RP_API RpDrawList *rp_draw_list_new(void);
/* Frees a draw list. Accepts NULL. */
RP_API void rp_draw_list_free(RpDrawList *list);
/* Replaces what @list holds with the triangles of @scene, which comes from a run of @program and
 * may have been changed since. NULL @options mean all zeros. To paint it, fill the stage with the
 * scene's color, clip to the stage, and draw the batches in order. */
RP_API RpError rp_draw_list_fill(RpDrawList *list, const RpProgram *program, const RpScene *scene,
                                 const RpDrawOptions *options);
/* These give an array, valid until the list is next filled, and its length in @count. */
RP_API const RpVertex *rp_draw_list_get_vertices(const RpDrawList *list, int32_t *count);
RP_API const uint32_t *rp_draw_list_get_indices(const RpDrawList *list, int32_t *count);
RP_API const RpBatch *rp_draw_list_get_batches(const RpDrawList *list, int32_t *count);
RP_API const RpStretch *rp_draw_list_get_stretches(const RpDrawList *list, int32_t *count);

#ifdef __cplusplus
}
#endif
