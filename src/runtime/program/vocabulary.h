/* The words of a document that a program holds as numbers. Each enum has a NULL-terminated list of
 * them. */
#pragma once

#include <stdint.h>

/* Every program's first strings. */
typedef enum {
  RP_WORD_HP,
  RP_WORD_MAX_HP,
  RP_WORD_SPEED,
  RP_WORD_STAND,
  RP_WORD_DEAD,
  RP_WORD_WALK,
  RP_WORD_RUN,
  RP_WORD_ATTACK,
  RP_WORD_PASS,
  RP_WORD_START,
  RP_WORD_FINISHED,
  RP_WORD_HURT,
  RP_WORD_HEALED,
  RP_WORD_MISSED,
  RP_WORD_DIED,
  RP_WORD_REVIVED,
  RP_WORD_ALLY_DIED,
  RP_WORD_ENEMY_DIED,
  RP_WORD_TOUCH,
  RP_WORD_TOUCHED,
  RP_WORD_EXAMINE,
  RP_WORD_EXAMINED,
  RP_WORD_ENCOUNTER,
  RP_WORD_DEALT,
  RP_WORD_KILLED,
  RP_WORD_BATTLE_START, /* the first of the moments that automatic turns announce */
  RP_WORD_BATTLE_END,
  RP_WORD_ROUND_START,
  RP_WORD_ROUND_END,
  RP_WORD_TURN_START,
  RP_WORD_TURN_END,
  RP_WORD_WON,
  RP_WORD_LOST, /* the last of them */
  RP_WORD_SIGNAL,
  RP_N_WORDS,
} RpWord;
extern const char *const rp_words[];

/* The commands that change the cast unless a move has their name, and the moves that they play. */
#define RP_CMD_JOIN "join"
#define RP_CMD_LEAVE "leave"
#define RP_MOVE_ENTER "enter"
#define RP_MOVE_VANISH "vanish"

/* A set of RpWords. */
typedef uint64_t RpWords;
#define RP_WORD_BIT(word) ((RpWords)1 << (word))

/* Every program's first stats, named by the words of the same number. */
enum {
  RP_STAT_HP,
  RP_STAT_MAX_HP,
  RP_STAT_SPEED,
  RP_N_FIXED_STATS
};

typedef enum {
  RP_EASE_LINEAR,
  RP_EASE_IN,
  RP_EASE_OUT,
  RP_EASE_IN_OUT,
  RP_EASE_OVERSHOOT,
  RP_EASE_ARC,    /* out to the end value and back, as a thrown thing goes */
  RP_EASE_SWITCH, /* from one to the other at half time, for values that have none between */
  RP_EASE_KEYS,   /* by a curve */
  RP_N_EASES,
} RpEase;

typedef enum {
  RP_PICK_FRONT,
  RP_PICK_NEAREST,
  RP_PICK_WEAKEST,
  RP_PICK_RANDOM,
  RP_PICK_ALLY,
  RP_PICK_SELF,
  RP_PICK_FALLEN,
  RP_PICK_ATTACKER, /* these three are for triggers */
  RP_PICK_VICTIM,
  RP_PICK_GIVER,
  RP_PICK_ROW,
  RP_PICK_ALL,
  RP_PICK_ALLIES,
  RP_N_PICKS
} RpPick;
extern const char *const rp_pick_names[];

/* How a status forces the target of a move that is aimed at one enemy. */
typedef enum {
  RP_LURE_NONE,
  RP_LURE_BEARER, /* its bearer's enemies aim at the bearer. The rest bind the bearer. */
  RP_LURE_GIVER,
  RP_LURE_ALLY,
  RP_LURE_ANYONE,
  RP_N_LURES
} RpLure;
extern const char *const rp_lure_names[];

typedef enum {
  RP_DIAGONALS_LOOSE,
  RP_DIAGONALS_STRICT,
  RP_DIAGONALS_NONE,
  RP_N_DIAGONALS
} RpDiagonals;
extern const char *const rp_diagonals_names[];

typedef enum {
  RP_ORDER_SPEED,
  RP_ORDER_SIDES,
  RP_ORDER_GAUGE,
  RP_N_ORDERS
} RpOrder;
extern const char *const rp_order_names[];

/* Whose a name in an expression is. */
typedef enum {
  RP_OWNER_SELF,
  RP_OWNER_TARGET,
  RP_OWNER_COMMAND,
  RP_OWNER_BATTLE,
  RP_OWNER_SHOWN,
  RP_N_OWNERS
} RpOwner;
extern const char *const rp_owner_names[];

/* What an expression can ask about an actor beside its stats. Those from the state on are texts. */
typedef enum {
  RP_FACT_ALIVE,
  RP_FACT_X,
  RP_FACT_Y,
  RP_FACT_DISTANCE,
  RP_FACT_ALLIES,
  RP_FACT_ENEMIES,
  RP_FACT_STATE,
  RP_FACT_NAME,
  RP_FACT_CHARACTER,
  RP_FACT_TRIGGER,
  RP_N_FACTS,
} RpFact;
extern const char *const rp_fact_names[];

/* What an expression can ask about a command beside its extra keys. The last is a text. */
typedef enum {
  RP_ASK_HURT,
  RP_ASK_HEAL,
  RP_ASK_MISS,
  RP_ASK_CRIT,
  RP_ASK_KILL,
  RP_ASK_TARGETS,
  RP_ASK_ROUND,
  RP_ASK_CMD,
  RP_N_ASKS
} RpAsk;
extern const char *const rp_ask_names[];

/* What an expression can ask about the battle. */
typedef enum {
  RP_PROGRESS_ROUND,
  RP_PROGRESS_WAVE,
  RP_PROGRESS_WAVES,
  RP_PROGRESS_OWN_TURN,
  RP_N_PROGRESSES
} RpProgressFact;
extern const char *const rp_progress_names[];

/* What a skin's element can ask about the thing that it shows. Those from the status on are texts.
 */
typedef enum {
  RP_SHOWN_AMOUNT,
  RP_SHOWN_CRIT,
  RP_SHOWN_COUNT,
  RP_SHOWN_TURNS,
  RP_SHOWN_INDEX,
  RP_SHOWN_RIGHT,
  RP_SHOWN_ACTING,
  RP_SHOWN_SIDE_HP,
  RP_SHOWN_SIDE_MAX_HP,
  RP_SHOWN_STATUS,
  RP_SHOWN_WINNER,
  RP_N_SHOWN
} RpShown;
extern const char *const rp_shown_names[];

/* A text evaluates to its string's index, so comparing texts is comparing numbers. */
typedef enum {
  RP_OP_NUMBER,
  RP_OP_TEXT,
  RP_OP_STAT,
  RP_OP_FACT,
  RP_OP_ASK,
  RP_OP_KEY,
  RP_OP_TEXT_KEY,
  RP_OP_BATTLE,
  RP_OP_SHOWN,
  RP_OP_NEGATE, /* the first with one operand */
  RP_OP_NOT,
  RP_OP_ABS,
  RP_OP_FLOOR,
  RP_OP_CEIL,
  RP_OP_ROUND,
  RP_OP_TICKS, /* from milliseconds */
  RP_OP_ADD,   /* the first with two */
  RP_OP_SUBTRACT,
  RP_OP_MULTIPLY,
  RP_OP_DIVIDE,   /* cuts toward zero */
  RP_OP_FRACTION, /* divides exactly */
  RP_OP_REMAINDER,
  RP_OP_EQUAL,
  RP_OP_UNEQUAL,
  RP_OP_LESS,
  RP_OP_AT_MOST,
  RP_OP_GREATER,
  RP_OP_AT_LEAST,
  RP_OP_AND,
  RP_OP_OR,
  RP_OP_MIN,
  RP_OP_MAX,
  RP_OP_RANDOM,
  RP_OP_IF, /* the first with three */
  RP_N_OPS,
} RpOp;
extern const char *const rp_op_names[];

static inline int
rp_op_count_operands(RpOp op)
{
  return (op >= RP_OP_NEGATE) + (op >= RP_OP_ADD) + (op >= RP_OP_IF);
}

/* For RpSide and RpHitKind. */
extern const char *const rp_side_names[];
extern const char *const rp_hit_names[];

/* The index of @name in one of the lists above, or RP_NONE. */
int32_t rp_names_find(const char *const *names, const char *name);
