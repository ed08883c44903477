/* The records of a program, each described once.
 *
 * The structs, the tables, the validator, program.bin, program.json in both directions, its schema
 * and its reference all come from this list. A change to it raises RP_PROGRAM_FORMAT, once in a
 * release. A file that includes it first defines the rows that it has a use for:
 *
 * RECORD(ID, Struct, table, standing, help, rows)
 *     RP_TABLE_ID, and RpProgram.table. Its RpStanding says where program.json has it.
 * TABLE(ID, Type, table, standing, help, rows)
 *     The same for a type that is declared elsewhere.
 * MEMBER(member, type, help) and MEMBER_AS(member, key, type, help)
 *     member.h has the types. Both become ANY_MEMBER(member, key, help, the type spelled out).
 * DERIVED(declarations)
 *     What the loader works out, and neither form holds. It comes last. */

#ifndef TABLE
#define TABLE(...)
#endif
#ifndef RECORD
#define RECORD TABLE
#endif
#ifndef ANY_MEMBER
#define ANY_MEMBER(...)
#endif
#ifndef DERIVED
#define DERIVED(...)
#endif
#define MEMBER(member, type, help) ANY_MEMBER(member, member, help, RP_HOLDS_##type)
#define MEMBER_AS(member, key, type, help) ANY_MEMBER(member, key, help, RP_HOLDS_##type)

/* clang-format off */

/* ---- What program.json spells out where it is used ---- */

TABLE(TEXT, char, text, NESTED, "The bytes of all strings, each ending in a zero, counted in words.",
  MEMBER(bytes, INTEGER, ""))

TABLE(STRING, int32_t, strings, NESTED, "The first are the RpWords.",
  MEMBER(offset, INTEGER, "Into the text."))

RECORD(TERM, RpTermRecord, terms, NESTED, "Terms are in postfix order, and an expression is the index of its last.",
  MEMBER(op, CHOICE(op), "")
  MEMBER(size, NUMBER(1, RP_MAX_TERMS), "The terms in this one's subtree, itself included.")
  MEMBER(owner, CHOICE(owner), "")
  MEMBER(name, TEXT, "Or the text that it is.")
  MEMBER(index, INTEGER, "A stat, RpFact or RpAsk.")
  MEMBER(number, WIDE, "")
  DERIVED(bool has_fraction; /* in its subtree */))

TABLE(ARGUMENT, int32_t, arguments, NESTED, "The structs of step-list.h.",
  MEMBER(word, INTEGER, ""))

RECORD(CURVE_KEY, RpCurveKeyRecord, curve_keys, NESTED, "One moment of a number that changes over a life. The number is the first key’s before that, and the last key’s after it.",
  MEMBER(at, NUMBER(0, 100), "When, in percent of the life. Keys are in this order.")
  MEMBER(value, NUMBER(-RP_MAX_PIXELS, RP_MAX_PIXELS), "What it is then.")
  MEMBER(ease, CHOICE(ease), "How it gets there from the key before."))

/* ---- The stage and stats ---- */

RECORD(STAGE, RpStageRecord, stage, SINGLE, "The picture that the game shows.",
  MEMBER(width, NUMBER(1, RP_MAX_SIDE), "In pixels.")
  MEMBER(height, NUMBER(1, RP_MAX_SIDE), "In pixels.")
  MEMBER(skin, REFERENCE(SKIN), "How it looks, unless a battle has a skin of its own."))

TABLE(STAT, int32_t, stats, LISTED, "A stat, variable or status. The first three are hp, max_hp and speed.",
  MEMBER(name, IDENTITY, ""))

RECORD(VALUE, RpValueRecord, values, NESTED, "A named number or text.",
  MEMBER(name, TEXT, "What it is called.")
  MEMBER(text, OPTIONAL(TEXT), "What it is as a text.")
  MEMBER(number, WIDE, "What it is as a number."))

RECORD(DECOR, RpDecor, decors, NESTED, "A clip and particles that go on for as long as they show. Either may be absent.",
  MEMBER(clip, OPTIONAL(CLIP), "It loops.")
  MEMBER(emitter, OPTIONAL(REFERENCE(EMITTER)), "It flows steadily.")
  MEMBER(front, FLAG, "It covers the actors, or an aura’s own.")
  MEMBER(offset, OFFSET, "From the middle of the arena, or from an aura’s place with x counting forward.")
  MEMBER(scale, PERCENT(1, 3200), "In percent.")
  MEMBER(opacity, PERCENT(0, 100), "In percent.")
  MEMBER(blend, CHOICE(blend), "How the clip’s colors mix with what is behind it."))

RECORD(STATUS, RpStatusRecord, statuses, LISTED, "A condition that an actor has while its stacks are not 0.",
  MEMBER(stat, REFERENCE(STAT), "The stat that holds its stacks.")
  MEMBER(turns_stat, REFERENCE(STAT), "The one that holds its turns left.")
  MEMBER(absorb_stat, OPTIONAL(REFERENCE(STAT)), "The one that holds the damage that it can still absorb.")
  MEMBER(giver_stat, OPTIONAL(REFERENCE(STAT)), "The one that holds who last gave it, counting actors from 1.")
  MEMBER(stacks, NUMBER(1, RP_MAX_COUNT), "The most that giving it leads to.")
  MEMBER(turns, NUMBER(0, RP_MAX_COUNT), "How many of its bearer’s turns it lasts; 0 for no limit.")
  MEMBER(absorb, OPTIONAL(EXPRESSION), "The damage that each stack absorbs, with the giver as self and the bearer as target.")
  MEMBER(modifiers, LIST(MODIFIER), "What each stack does to stats.")
  MEMBER(groups, LIST(NAME), "The groups by which it is cleansed.")
  MEMBER(bars, LIST(NAME), "The cmds that its bearer may not use in automatic turns.")
  MEMBER(skips, FLAG, "Its bearer loses its automatic turns.")
  MEMBER(ends_when_hit, FLAG, "Another actor’s blow ends it.")
  MEMBER(target, CHOICE(lure), "Whom a move at one enemy must be aimed at in automatic turns.")
  MEMBER(on, LIST(TRIGGER), "How its bearer reacts in automatic turns.")
  MEMBER(clip, OPTIONAL(CLIP), "Its icon.")
  MEMBER(color, COLOR, "Of the badge that shows without an icon.")
  MEMBER(initials, OPTIONAL(TEXT), "What that badge says.")
  MEMBER(tint, COLOR, "What the actor is blended toward.")
  MEMBER(tint_strength, PERCENT(0, 100), "How far, in percent.")
  MEMBER(aura, PART(RpDecor, DECOR), "What shows around the actor.")
  MEMBER(aura_at, CHOICE(place), "Where on its body."))

RECORD(MODIFIER, RpModifierRecord, modifiers, NESTED, "What one stack of a status does to a stat, which is (base + amounts) × (100 + percents) / 100.",
  MEMBER(stat, REFERENCE(STAT), "Which stat.")
  MEMBER(base, REFERENCE(STAT), "The one that holds its value without modifiers.")
  MEMBER(amount, WIDE, "What it adds.")
  MEMBER(percent, WIDE, "What it adds then, in percent."))

TABLE(NAME, int32_t, names, NESTED, "A name in a list.",
  MEMBER(name, TEXT, ""))

RECORD(TRIGGER, RpTriggerRecord, triggers, NESTED, "A command that an event has its bearer play in automatic turns.",
  MEMBER(event, TEXT, "What sets it off.")
  MEMBER(cmd, TEXT, "Looked up as a command’s is.")
  MEMBER(pick, CHOICE(pick), "Whom it targets.")
  MEMBER(prefer, OPTIONAL(EXPRESSION), "Of those on the pick’s side, it targets the one for which this is highest.")
  MEMBER(when, OPTIONAL(EXPRESSION), "It fires only if this is not 0.")
  MEMBER(chance, EXPRESSION, "How often it then fires, in percent."))

/* ---- Moves ---- */

RECORD(MOVE, RpMoveRecord, moves, LISTED, "How an action looks, and when its numbers land. Built-in moves are among them.",
  MEMBER(name, IDENTITY, "What a command’s cmd calls it.")
  MEMBER(title, OPTIONAL(PHRASE), "What shows in place of that name.")
  MEMBER(amount, OPTIONAL(EXPRESSION), "In automatic turns, the health that it takes from each target.")
  MEMBER(accuracy, OPTIONAL(EXPRESSION), "In automatic turns, its chance to hit, in percent.")
  MEMBER(critical, OPTIONAL(EXPRESSION), "In automatic turns, its chance of a critical hit, in percent.")
  MEMBER(critical_multiplier, OPTIONAL(EXPRESSION), "What a critical hit multiplies the amount by, before either is cut to a whole number.")
  MEMBER(heals, FLAG, "In automatic turns, the amount restores health.")
  MEMBER(posthumous, FLAG, "The dead can play it.")
  MEMBER(cost, LIST(AMOUNT), "What an actor pays for it in an automatic turn.")
  MEMBER(gain, LIST(AMOUNT), "What the actor has from it in such a turn.")
  MEMBER(cooldown, NUMBER(0, RP_MAX_COUNT), "How many of the actor’s turns must pass before it is used again.")
  MEMBER(steps, LIST(STEP), "What happens, in order.")
  DERIVED(RpMoveSurvey survey;))

RECORD(AMOUNT, RpAmountRecord, amounts, NESTED, "So much of a stat.",
  MEMBER(stat, REFERENCE(STAT), "Which stat.")
  MEMBER(amount, NUMBER(0, RP_MAX_AMOUNT), "How much.")
  MEMBER(most, OPTIONAL(REFERENCE(STAT)), "The stat at which a gain stops, if that is above 0."))

RECORD(STEP, RpStepRecord, steps, NESTED, "One thing that happens in a move or a state.",
  MEMBER_AS(kind, do, CHOICE(step), "What kind of step it is.")
  MEMBER(who, CHOICE(role), "Whom it applies to.")
  MEMBER(arguments, ARGUMENTS, "")
  MEMBER(ticks, OPTIONAL(TIME), "Its time, for the kinds that have one.")
  MEMBER(when, OPTIONAL(EXPRESSION), "It is skipped for an actor if this is 0.")
  MEMBER(wait, FLAG, "The next step starts when this one ends. Otherwise they overlap.")
  MEMBER(delay, TICKS(0), "It starts this much later, and its condition is tested then. The next step waits for that too, if it waits at all.")
  MEMBER(overlap, TICKS(0), "The next step, if it waits, starts this much before this one ends.")
  DERIVED(bool hits_ahead; /* a later step of its list can do damage */
          const void *args; /* rp_step_get_args(), kept for performing it */))

/* ---- Machines ---- */

RECORD(MACHINE, RpMachineRecord, machines, LISTED, "How an actor behaves by itself.",
  MEMBER(name, IDENTITY, "What characters call it.")
  MEMBER(initial, OPTIONAL(STATE), "Where an actor starts.")
  MEMBER(variables, MAP(VALUE), "The stats that an actor starts with, unless its character sets them.")
  MEMBER(states, LIST(STATE), "What an actor can be doing.")
  MEMBER(transitions, LIST(ROW), "The first that matches wins.")
  MEMBER(no_turn_events, FLAG, "The engine does not send it dealt, killed or the moments of automatic turns.")
  DERIVED(RpWords words; /* a bit for each RpWord that one of its rows takes as an event */))

RECORD(STATE, RpStateRecord, states, NESTED, "One thing that an actor can be doing.",
  MEMBER(name, IDENTITY, "What transitions call it.")
  MEMBER(final, FLAG, "Entering it stops the actor’s timers, and from_any does not leave it.")
  MEMBER(enter, LIST(STEP), "What the actor does in it. Leaving cancels what is unfinished.")
  MEMBER(exit, LIST(STEP), "What happens on leaving. These steps take no time.")
  DERIVED(RpExitList own_exits, shared_exits;))

RECORD(ROW, RpRowRecord, rows, NESTED, "A transition from one state to another.",
  MEMBER(event, OPTIONAL(TEXT), "The event that it takes.")
  MEMBER(from, LIST(SOURCE), "The states that it leaves.")
  MEMBER(from_any, FLAG, "It also leaves every state that is not final.")
  MEMBER(to, STATE, "The state that it enters.")
  MEMBER(when, OPTIONAL(EXPRESSION), "It matches only if this is not 0.")
  MEMBER(after, OPTIONAL(TIME), "It is tried once, this many ticks after the state was entered."))

TABLE(SOURCE, int32_t, sources, NESTED, "A state that a transition leaves.",
  MEMBER(state, STATE, ""))

/* ---- Characters ---- */

RECORD(CHARACTER, RpCharacterRecord, characters, LISTED, "A kind of actor.",
  MEMBER(name, IDENTITY, "What a cast calls it.")
  MEMBER(sprite, OPTIONAL(REFERENCE(SPRITE)), "Its art.")
  MEMBER(skin, OPTIONAL(TEXT), "The skin that it wears, if its art is a skeleton that has one of this name.")
  MEMBER(machine, OPTIONAL(REFERENCE(MACHINE)), "How it behaves by itself.")
  MEMBER(title, OPTIONAL(PHRASE), "What shows in place of the names of its actors.")
  MEMBER(width, NUMBER(1, RP_MAX_SIDE), "Of its body, which places its front and back.")
  MEMBER(height, NUMBER(1, RP_MAX_SIDE), "Of its body, which places its head and center.")
  MEMBER(shadow, FLAG, "It has a shadow.")
  MEMBER(bar, FLAG, "It has a health bar.")
  MEMBER(pace, TICKS(1), "The ticks that a step on a grid takes.")
  MEMBER(stats, MAP(VALUE), "What it starts with.")
  MEMBER(moves, MAP(MOVE_LINK), "The move that a cmd means for it, before any other.")
  MEMBER(rules, LIST(RULE), "What it may do in an automatic turn.")
  MEMBER(on, LIST(TRIGGER), "How it reacts in automatic turns."))

TABLE(MOVE_LINK, RpLinkRecord, move_links, NESTED, "A cmd, and the move that it means.",
  MEMBER(cmd, TEXT, "")
  MEMBER(move, REFERENCE(MOVE), ""))

RECORD(RULE, RpRuleRecord, rules, NESTED, "One thing that a character may do in an automatic turn.",
  MEMBER(cmd, TEXT, "Looked up as a command’s is.")
  MEMBER(pick, CHOICE(pick), "Whom it targets.")
  MEMBER(prefer, OPTIONAL(EXPRESSION), "It picks among those for whom this is highest.")
  MEMBER(priority, INTEGER, "Only the highest among the rules that apply counts.")
  MEMBER(when, OPTIONAL(EXPRESSION), "It applies only if this is not 0.")
  MEMBER(weight, NUMBER(0, RP_MAX_COUNT), "Its chance, against the other rules that apply."))

RECORD(ALIAS, RpAliasRecord, ids, LISTED, "A server’s id for a move or a character.",
  MEMBER(id, TEXT, "What the server calls it.")
  MEMBER(move, OPTIONAL(REFERENCE(MOVE)), "What it means as a cmd.")
  MEMBER(character, OPTIONAL(REFERENCE(CHARACTER)), "What it means in a cast."))

/* ---- Report mappings ---- */

RECORD(CODE, RpCodeRecord, codes, NESTED, "One of a server’s codes, and what it means.",
  MEMBER(code, TEXT, "")
  MEMBER(meaning, TEXT, ""))

RECORD(OWN_MOVES, RpOwnMovesRecord, own_moves, NESTED, "A character, and the cmds for which it has moves of its own.",
  MEMBER(character, TEXT, "")
  MEMBER(cmds, LIST(NAME), ""))

RECORD(MAPPED_ACTIONS, RpMappedActions, mapped_actions, NESTED, "The selectors of a report’s actions.",
  MEMBER(list, OPTIONAL(TEXT), "From the report to them.")
  MEMBER(attacker, OPTIONAL(TEXT), "From one to the id of the unit that acts.")
  MEMBER(side, OPTIONAL(TEXT), "To that unit’s side, where ids repeat across sides.")
  MEMBER(skill, OPTIONAL(TEXT), "To the code of its move.")
  MEMBER(round, OPTIONAL(TEXT), "To its round.")
  MEMBER(together, OPTIONAL(TEXT), "To whether it starts with the one before."))

RECORD(MAPPED_RESULTS, RpMappedResults, mapped_results, NESTED, "The selectors of an action’s results.",
  MEMBER(list, OPTIONAL(TEXT), "From the action to them.")
  MEMBER(target, OPTIONAL(TEXT), "From one to the id of its unit.")
  MEMBER(side, OPTIONAL(TEXT), "To that unit’s side, where ids repeat across sides.")
  MEMBER(amount, OPTIONAL(TEXT), "To the health lost or gained.")
  MEMBER(heal, OPTIONAL(TEXT), "To the health gained.")
  MEMBER(hp, OPTIONAL(TEXT), "To the health that is left.")
  MEMBER(kind, OPTIONAL(TEXT), "To the code of its kind.")
  MEMBER(crit, OPTIONAL(TEXT), "To whether it is critical.")
  MEMBER(miss, OPTIONAL(TEXT), "To whether it misses.")
  MEMBER(status, OPTIONAL(TEXT), "To the statuses gained.")
  MEMBER(stacks, OPTIONAL(TEXT), "To their stacks.")
  MEMBER(turns, OPTIONAL(TEXT), "To their turns left.")
  MEMBER(cure, OPTIONAL(TEXT), "To the statuses lost.")
  MEMBER(negative_hurts, FLAG, "Where no kind says, an amount below zero is damage and one above it healing."))

RECORD(MAPPED_ROSTER, RpMappedRoster, mapped_rosters, NESTED, "The selectors of a report’s units.",
  MEMBER(list, OPTIONAL(TEXT), "From the report to them, or to the left side’s.")
  MEMBER(right_list, OPTIONAL(TEXT), "To the right side’s.")
  MEMBER(details, OPTIONAL(TEXT), "To entries with the same ids that have what those lack.")
  MEMBER(arrivals, OPTIONAL(TEXT), "To units that join on the way.")
  MEMBER(final, OPTIONAL(TEXT), "To the units as they end. A game does not read those.")
  MEMBER(id, OPTIONAL(TEXT), "From one to what actions call it.")
  MEMBER(character, OPTIONAL(TEXT), "To the code of its character.")
  MEMBER(side, OPTIONAL(TEXT), "To the code of its side.")
  MEMBER(slot, OPTIONAL(TEXT), "To its slot.")
  MEMBER(hp, OPTIONAL(TEXT), "To its health.")
  MEMBER(max_hp, OPTIONAL(TEXT), "To its most health.")
  MEMBER(reserve, OPTIONAL(TEXT), "To whether it waits to be summoned.")
  MEMBER(first_slots, POINT(0, RP_MAX_COUNT), "The server’s numbers for the first slot on the left and on the right."))

RECORD(MAPPING, RpMappingRecord, reports, LISTED, "How to read one shape of battle report. Of codes that are alike but for their letter case, the exact one counts.",
  MEMBER(name, IDENTITY, "What the game calls it.")
  MEMBER(actions, PART(RpMappedActions, MAPPED_ACTIONS), "What happened.")
  MEMBER(results, PART(RpMappedResults, MAPPED_RESULTS), "What each action did.")
  MEMBER(roster, PART(RpMappedRoster, MAPPED_ROSTER), "Who fights.")
  MEMBER(winner, OPTIONAL(TEXT), "The selector of the winner’s code.")
  MEMBER(declares, FLAG, "A stated winner becomes the command “end”, as it does unless the project has its own move for that.")
  MEMBER(kinds, MAP(CODE), "To the kinds of result that a project has.")
  MEMBER(sides, MAP(CODE), "To left, right or draw.")
  MEMBER(winners, MAP(CODE), "The same for the winner, where its codes are not those of the sides.")
  MEMBER(moves, MAP(CODE), "From skills to moves, with the name and the id of every move.")
  MEMBER(own_moves, MAP(OWN_MOVES), "These come before the moves.")
  MEMBER(characters, MAP(CODE), "To characters, with the name and the id of each.")
  MEMBER(statuses, MAP(CODE), "To statuses, with the name of each."))

/* ---- Arenas ---- */

RECORD(ARENA, RpArenaRecord, arenas, LISTED, "Where a battle takes place.",
  MEMBER(name, IDENTITY, "What battles call it.")
  MEMBER(picture, OPTIONAL(INDEX(PICTURE)), "Its background.")
  MEMBER(color, COLOR, "What shows where there is no background.")
  MEMBER(layers, LIST(ARENA_LAYER), "Its scenery and weather, from back to front.")
  MEMBER(slots, LIST(POINT), "Where the left side’s actors stand, in pixels. The right side’s are their mirror image.")
  MEMBER(cell, NUMBER(0, RP_MAX_SIDE), "The side of a cell, in pixels; 0 without a grid.")
  MEMBER(columns, NUMBER(1, RP_MAX_GRID_SIDE), "Of the grid.")
  MEMBER(rows, NUMBER(1, RP_MAX_GRID_SIDE), "Of the grid.")
  MEMBER(marks, TEXT, "A character for each cell, row after row: . is free, # blocked, * a bush, and ! blocked with a trigger.")
  MEMBER(wrap_x, FLAG, "The left and right edges meet.")
  MEMBER(wrap_y, FLAG, "The top and bottom edges meet.")
  MEMBER(diagonals, CHOICE(diagonals), "How many of the two cells beside a diagonal step must be free: one, both, or there are no such steps.")
  MEMBER(triggers, LIST(POINT), "The cells whose triggers have names."))

RECORD(ARENA_LAYER, RpArenaLayerRecord, arena_layers, NESTED, "Scenery or weather, behind the actors or before them.",
  MEMBER(decor, PART(RpDecor, DECOR), "What it shows.")
  MEMBER(scroll, POINT(-RP_MAX_SCROLL, RP_MAX_SCROLL), "How fast its clip drifts, in pixels a second.")
  MEMBER(repeats_x, FLAG, "Its clip is tiled sideways.")
  MEMBER(repeats_y, FLAG, "Its clip is tiled up and down.")
  MEMBER(parallax, PERCENT(0, RP_MAX_PARALLAX), "How much the camera moves it, in percent.")
  MEMBER(weather, FLAG, "Its particles are born all over the stage."))

RECORD(POINT, RpPointRecord, points, NESTED, "A place on the stage, or a cell.",
  MEMBER(name, OPTIONAL(TEXT), "Of a trigger.")
  MEMBER(x, NUMBER(-RP_MAX_COORDINATE, RP_MAX_COORDINATE), "Or the column.")
  MEMBER(y, NUMBER(-RP_MAX_COORDINATE, RP_MAX_COORDINATE), "Or the row."))

/* ---- Battles. A cast entry, a command, a result and a hit hold the public structs. ---- */

RECORD(BATTLE, RpBattleRecord, battles, LISTED, "A cast, and the commands that the designer stored for it.",
  MEMBER(name, IDENTITY, "What the game calls it.")
  MEMBER(arena, OPTIONAL(REFERENCE(ARENA)), "Where it takes place; a bare stage unless set.")
  MEMBER(follow, OPTIONAL(TEXT), "The actor that the camera follows.")
  MEMBER(skin, OPTIONAL(REFERENCE(SKIN)), "In place of the stage’s.")
  MEMBER(seed, WIDE, "Of its dice.")
  MEMBER(limit, TICKS(0), "How many ticks it may go on after the last command.")
  MEMBER(rounds, NUMBER(0, RP_MAX_COUNT), "The most rounds of automatic turns; 0 for none.")
  MEMBER(order, CHOICE(order), "Who goes first in such a round.")
  MEMBER(opening, OPTIONAL(TEXT), "The cmd with which automatic turns begin.")
  MEMBER(between_waves, OPTIONAL(TEXT), "The cmd that plays before a wave comes on.")
  MEMBER(ending, OPTIONAL(TEXT), "The cmd with which they end.")
  MEMBER(ends, LIST(END), "What decides the battle while both sides stand. The first that is met counts.")
  MEMBER(choices, LIST(CHOICE), "What a player chose in those turns, with the battle’s own seed.")
  MEMBER(reported, FLAG, "Its commands come from a server, and always land their numbers.")
  MEMBER(music, OPTIONAL(PATH(SOUND)), "The file that loops from its start.")
  MEMBER(music_volume, PERCENT(0, 100), "How loud that is.")
  MEMBER(music_fade, TICKS(0), "How many ticks that takes to fade in.")
  MEMBER(cast, LIST(CAST), "Its actors, in the order in which they join.")
  MEMBER(commands, LIST(COMMAND), "What they do, in order.")
  MEMBER_AS(sendings, events, LIST(SENDING), "What is sent to their machines by hand."))

RECORD(END, RpEndRecord, ends, NESTED, "A way in which automatic turns end. All of its parts must hold.",
  MEMBER(winner, CHOICE(winner), "The result.")
  MEMBER(fallen, OPTIONAL(TEXT), "This actor is dead.")
  MEMBER(rounds, NUMBER(0, RP_MAX_COUNT), "So many rounds are over.")
  MEMBER(when, OPTIONAL(EXPRESSION), "This is not 0 for some actor on the stage."))

RECORD(CHOICE, RpChoiceRecord, choices, NESTED, "What a player did with an actor’s next turn.",
  MEMBER(attacker, OPTIONAL(TEXT), "Which actor.")
  MEMBER(cmd, TEXT, "That of one of its rules, or pass.")
  MEMBER(target, OPTIONAL(TEXT), "Whom it aimed at; the rule picks unless set."))

RECORD(CAST, RpCastRecord, cast, NESTED, "An actor of a battle.",
  MEMBER(name, TEXT, "What commands call it.")
  MEMBER(character, OPTIONAL(TEXT), "The name or id of its character.")
  MEMBER(side, CHOICE(side), "Whose side it is on.")
  MEMBER(slot, INTEGER, "Its place among the arena’s slots, from 1; 0 takes the first free one.")
  MEMBER(has_position, GUARD(2), "")
  MEMBER(x, INTEGER, "Where it stands, in place of a slot.")
  MEMBER(y, INTEGER, "Where it stands, in place of a slot.")
  MEMBER(reserve, FLAG, "It starts off the stage.")
  MEMBER(wave, INTEGER, "From 2, it comes on once the earlier waves of its side have fallen.")
  MEMBER(stats, MAP(VALUE), "In place of its character’s.")
  MEMBER(has_cell, GUARD(2), "")
  MEMBER(column, INTEGER, "Where it starts on a grid.")
  MEMBER(row, INTEGER, "Where it starts on a grid.")
  MEMBER(facing, INTEGER, "A keypad direction on a grid; 0 for the usual one.")
  MEMBER(through, FLAG, "It walks through what is blocked.")
  MEMBER(fixed_facing, FLAG, "Walking does not turn it.")
  MEMBER(vehicle, FLAG, "Its steps do not count toward an encounter.")
  MEMBER(encounter, INTEGER, "Its steps between encounters; 0 for none.")
  MEMBER(trigger, OPTIONAL(TEXT), "The trigger that touching or examining it fires."))

RECORD(COMMAND, RpCommandRecord, commands, NESTED, "One action, with a result for each actor that it concerns.",
  MEMBER(attacker, OPTIONAL(TEXT), "Who acts; nobody for an effect such as poison.")
  MEMBER(cmd, OPTIONAL(TEXT), "One of the character’s own moves, or a move’s name or id; attack unless set.")
  MEMBER(results, LIST(RESULT), "What it does to each actor.")
  MEMBER(values, LIST(VALUE), "What expressions read as its keys.")
  MEMBER(round, INTEGER, "The round that it belongs to; 0 for none.")
  MEMBER(pays, MAP(VALUE), "Taken from the attacker’s stats as it starts.")
  MEMBER(turn_order, LIST(VALUE), "By name: whose turn begins with it, and who comes next.")
  MEMBER(together, FLAG, "It starts with the command before.")
  MEMBER(event, OPTIONAL(TEXT), "Sent to the targets, or else the attacker, as it starts.")
  MEMBER(reacts_to, OPTIONAL(TEXT), "The event that it answers.")
  MEMBER(path, OPTIONAL(TEXT), "Keypad digits to walk.")
  MEMBER(no_slide, FLAG, "A blocked step of the path does not slip past.")
  MEMBER(has_cell, GUARD(2), "")
  MEMBER(column, INTEGER, "The cell to walk to.")
  MEMBER(row, INTEGER, "The cell to walk to.")
  MEMBER_AS(entries, as, LIST(CAST), "With one entry here, the attacker first joins anew as that says."))

RECORD(HIT, RpHitRecord, hits, NESTED, "What a blow does.",
  MEMBER(kind, CHOICE(hit), "Whether it hurts, heals or misses.")
  MEMBER(amount, WIDE, "How much.")
  MEMBER(crit, FLAG, "It is critical.")
  MEMBER(has_hp, GUARD(1), "")
  MEMBER(hp, WIDE, "The health that it leaves, which wins over the amount."))

RECORD(RESULT, RpResultRecord, results, NESTED, "What a command does to one actor.",
  MEMBER(target, OPTIONAL(TEXT), "Which actor.")
  MEMBER(aimed, FLAG, "It counts as a target even if it is the attacker. All others do anyway.")
  MEMBER(total, PART(RpHitRecord, HIT), "Shared among the move’s damage steps, unless there are hits.")
  MEMBER(hits, LIST(HIT), "One for each damage step.")
  MEMBER(changes, MAP(VALUE), "Added to its stats.")
  MEMBER(statuses, LIST(VALUE), "The number 1 gives a stack of one, and 0 ends it.")
  MEMBER(counts, LIST(COUNTS), "How much of each status it leaves."))

RECORD(COUNTS, RpCountsRecord, status_counts, NESTED, "How much of a status a command leaves.",
  MEMBER(name, TEXT, "Which status.")
  MEMBER(has_stacks, GUARD(1), "")
  MEMBER(stacks, WIDE, "0 ends it.")
  MEMBER(has_turns, GUARD(1), "")
  MEMBER(turns, WIDE, "Those left. 0 ends it unless it has stacks, and -1 is no limit.")
  MEMBER(has_absorb, GUARD(1), "")
  MEMBER(absorb, WIDE, "The damage that it can still take."))

RECORD(SENDING, RpSendingRecord, sendings, NESTED, "An event that is sent to an actor’s machine by hand.",
  MEMBER(tick, INTEGER, "When.")
  MEMBER(actor, TEXT, "To whom.")
  MEMBER(event, TEXT, "What."))

/* ---- Art ---- */

RECORD(SPRITE, RpSpriteRecord, sprites, LISTED, "The clips of a character or an effect.",
  MEMBER(name, IDENTITY, "What characters and steps call it.")
  MEMBER(aliases, MAP(CLIP_LINK), "The clip that a name means, before any clip of that name.")
  MEMBER(clips, LIST(CLIP), "What it can play."))

TABLE(CLIP_LINK, RpLinkRecord, clip_links, NESTED, "A name, and the clip that it means.",
  MEMBER(alias, TEXT, "")
  MEMBER(clip, CLIP, ""))

RECORD(CLIP, RpClipRecord, clips, NESTED, "One animation.",
  MEMBER(name, IDENTITY, "What steps call it.")
  MEMBER(faces_left, FLAG, "The art looks left, so it is mirrored for an actor that faces right.")
  MEMBER(scale, NUMBER(1, RP_MAX_SIDE), "How large it is drawn, in percent.")
  MEMBER(loop, FLAG, "It starts over at its end.")
  MEMBER(duration, TICKS(1), "The ticks of one cycle.")
  MEMBER(frames, LIST(FRAME), "In the order played; at least one.")
  MEMBER(markers, LIST(MARKER), "The moments that steps wait for.")
  MEMBER(points, LIST(CLIP_POINT), "The places that effects hang on, in the order of their frames.")
  MEMBER(pictures, SPAN(PICTURE), "All that it shows, in any direction.")
  MEMBER(directed, FLAG, "It has pictures for directions, and is never mirrored.")
  MEMBER(offsets, ARRAY(RpByDirection, 0, RP_MAX_COORDINATE), "What each keypad direction, from 0 to 9, adds to a frame’s picture.")
  MEMBER(passes, LIST(PASS), "How it goes through the animation that its pictures are poses of. Only a clip of a skeleton has any.")
  MEMBER(fade, TICKS(0), "How long an actor takes to get into it from another clip of that skeleton."))

RECORD(PASS, RpPassRecord, passes, NESTED, "A stretch of a clip, in which its animation runs steadily. Times are in 6,000ths of a second.",
  MEMBER(end, TICKS(0), "The tick of the clip at which the next takes over.")
  MEMBER(from, MOMENTS(0), "The animation’s time at its start.")
  MEMBER(to, MOMENTS(0), "That at its end."))

RECORD(FRAME, RpFrameRecord, frames, NESTED, "One picture of a clip.",
  MEMBER(end, TICKS(0), "The tick of the clip at which the next frame takes over.")
  MEMBER(picture, INDEX(PICTURE), "What it shows."))

RECORD(MARKER, RpMarkerRecord, markers, NESTED, "A named moment of a clip.",
  MEMBER(name, TEXT, "What steps call it. It may come more than once.")
  MEMBER(tick, TICKS(0), "When, from the clip’s start."))

RECORD(CLIP_POINT, RpClipPointRecord, clip_points, NESTED, "A named place on a clip’s art. It holds until a later one of that name.",
  MEMBER(name, TEXT, "What steps call it.")
  MEMBER(frame, NUMBER(0, RP_MAX_COUNT), "From which of the clip’s frames as drawn, from 0.")
  MEMBER(place, OFFSET, "In the art’s pixels, from the pivot."))

RECORD(PAGE, RpPageRecord, pages, LISTED, "An image file.",
  MEMBER(file, TEXT, "Its path, from the program’s folder.")
  MEMBER(width, NUMBER(1, RP_MAX_COUNT), "In pixels.")
  MEMBER(height, NUMBER(1, RP_MAX_COUNT), "In pixels."))

RECORD(PICTURE, RpPictureRecord, pictures, LISTED, "A rectangle of a page. Scenes refer to it by its number too.",
  MEMBER(sprite, OPTIONAL(TEXT), "The sprite that it is a frame of.")
  MEMBER(clip, TEXT, "The clip that it is a frame of; for a background, the arena; for the skin, the shape’s name or the text.")
  MEMBER(frame, INTEGER, "Its place among the clip’s frames as drawn, from 0.")
  MEMBER(direction, INTEGER, "A keypad direction, or 0 if the clip has none.")
  MEMBER(page, OPTIONAL(INDEX(PAGE)), "Where its pixels are.")
  MEMBER(x, INTEGER, "Its left edge on the page.")
  MEMBER(y, INTEGER, "Its top edge on the page.")
  MEMBER(width, INTEGER, "0 for a blank frame.")
  MEMBER(height, INTEGER, "0 for a blank frame.")
  MEMBER(left, INTEGER, "Where its left edge lies, from the pivot.")
  MEMBER(top, INTEGER, "Where its top edge lies, from the pivot.")
  MEMBER(frame_corner, POINT(INT32_MIN, INT32_MAX), "Where the top left corner of a sprite’s untrimmed frame lies, from the pivot.")
  MEMBER(frame_size, POINT(0, INT32_MAX), "The size of that frame, at which a layer repeats.")
  MEMBER(kind, CHOICE(picture), "Whether it is the project’s art, or a shape or text of the skin.")
  MEMBER(font, OPTIONAL(INDEX(FONT)), "What a text is set in.")
  MEMBER(density, NUMBER(1, RP_MAX_SIDE), "The page’s pixels for every 100 of its own size.")
  MEMBER(sharper, FLAG, "The next picture is this one at twice the density.")
  MEMBER(is_part, FLAG, "It is a part of the skeleton that the clip poses, and its frame says which.")
  MEMBER(skeleton, OPTIONAL(INDEX(SKELETON)), "What it is a pose of. It then has no page: its box is one that the animation keeps within, and x and y are where the skeleton’s origin lies, from the pivot.")
  MEMBER(animation, OPTIONAL(NTH), "Which of that skeleton’s.")
  MEMBER(time, OPTIONAL(MOMENTS(0)), "When in that animation, in 6,000ths of a second."))

/* ---- Skeletons ---- */

RECORD(SKELETON, RpSkeletonRecord, skeletons, LISTED, "Bones, the pictures that they wear, and their animations. Its parts refer to each other by their places in its own lists. Lengths, angles, scales, colors and weights are in 10,000ths, and times in 6,000ths of a second.",
  MEMBER(name, TEXT, "What its file calls it.")
  MEMBER(pictures, SPAN(PICTURE), "Its parts.")
  MEMBER(crisp, FLAG, "They are pixel art.")
  MEMBER(usual_skin, NTH, "What it wears unless a character says otherwise.")
  MEMBER(morphs, NUMBER(0, RP_MAX_COUNT), "How many of its meshes change their shapes independently.")
  MEMBER(setup, LIST(NUMBER), "Its values where no key says otherwise. Each bone has x, y, angle, scale x and y, shear x and y, and what it inherits. Then each slot has red, green, blue and alpha, a dark red, green and blue, and the entry that it shows. Then each constraint has mixes for angle, x, y, scale x and y and shear, softness, bend, stretch and compress.")
  MEMBER(bones, LIST(BONE), "Each is followed by all that hangs on it.")
  MEMBER(slots, LIST(SLOT), "From back to front.")
  MEMBER(constraints, LIST(CONSTRAINT), "In the order in which they are applied.")
  MEMBER(meshes, LIST(MESH), "The shapes of its attachments.")
  MEMBER(attachments, LIST(ATTACHMENT), "What its slots can show.")
  MEMBER(skins, LIST(OUTFIT), "At least one.")
  MEMBER(easings, LIST(SERIES), "Each has how much of a key’s change is made, at even steps from its time to the next key’s.")
  MEMBER(shapes, LIST(SERIES), "Each has an x and a y to add to each influence of a mesh, from its start on.")
  MEMBER(orders, LIST(SERIES), "Each has all the slots, from back to front.")
  MEMBER(animations, LIST(ANIMATION), "What it can do."))

RECORD(BONE, RpBoneRecord, bones, NESTED, "A bone of a skeleton.",
  MEMBER(name, TEXT, "It is a point of every clip of the skeleton.")
  MEMBER(parent, OPTIONAL(NTH), "The bone that it hangs on. One that has none, but is among another’s descendants, is posed and constrained by itself, and then carried by that other.")
  MEMBER(descendants, NUMBER(0, RP_MAX_BONES), "How many of the bones after it hang on it, directly or not.")
  MEMBER(length, INTEGER, "From its origin to its tip.")
  MEMBER(stays, FLAG, "Its place is from the skeleton’s origin, and not from its parent."))

RECORD(SLOT, RpSlotRecord, slots, NESTED, "A place in a skeleton’s drawing order, which shows one attachment at a time.",
  MEMBER(name, TEXT, "What its file calls it.")
  MEMBER(blend, CHOICE(blend), "How its colors mix with what is behind it.")
  MEMBER(holder, OPTIONAL(NTH), "An earlier slot, whose color multiplies its own.")
  MEMBER(holder_entry, OPTIONAL(NTH), "It shows only while that slot shows this entry."))

RECORD(CONSTRAINT, RpConstraintRecord, constraints, NESTED, "Moves some bones by another.",
  MEMBER(kind, CHOICE(constraint), "One or two bones reach for the target, or any number follow it.")
  MEMBER(target, NTH, "Which bone.")
  MEMBER(bones, LIST(NUMBER), "Those that it moves.")
  MEMBER(offsets, ARRAY(RpByBoneValue, INT32_MIN, INT32_MAX), "What following adds to the target’s values.")
  MEMBER(local, FLAG, "They follow the target’s own values, and not where it ends up.")
  MEMBER(relative, FLAG, "They add those to their own.")
  MEMBER(uniform, FLAG, "A bone that is stretched or compressed changes its width too."))

RECORD(MESH, RpMeshRecord, meshes, NESTED, "Triangles that bones move.",
  MEMBER(is_picture, FLAG, "It is a rectangle, clockwise from its top left corner.")
  MEMBER(uvs, LIST(NUMBER), "For each vertex, a place on the picture’s untrimmed frame, in millionths.")
  MEMBER(triangles, LIST(NUMBER), "Three vertices for each.")
  MEMBER(influences, LIST(INFLUENCE), "In the order of their vertices. A vertex lies at the sum of its own."))

RECORD(INFLUENCE, RpInfluenceRecord, influences, NESTED, "What one bone does to one vertex.",
  MEMBER(vertex, NUMBER(0, RP_MAX_MESH_VERTICES - 1), "Which vertex.")
  MEMBER(bone, NTH, "Which bone.")
  MEMBER(place, POINT(INT32_MIN, INT32_MAX), "In that bone’s space, times the weight.")
  MEMBER(weight, INTEGER, "The bone’s share."))

RECORD(ATTACHMENT, RpAttachmentRecord, attachments, NESTED, "A picture on a mesh.",
  MEMBER(picture, NTH, "Which of the skeleton’s parts.")
  MEMBER(mesh, NTH, "Which mesh.")
  MEMBER(morph, OPTIONAL(NTH), "The target of the channels that change its shape.")
  MEMBER(color, ARRAY(RpByChannel, 0, RP_FIXED_ONE), "Red, green, blue and alpha, which multiply its slot’s."))

RECORD(OUTFIT, RpOutfitRecord, outfits, NESTED, "A skin of a skeleton.",
  MEMBER(name, TEXT, "What characters call it.")
  MEMBER(attachments, LIST(NUMBER), "What shows for each entry; -1 for nothing."))

RECORD(SERIES, RpSeriesRecord, series, NESTED, "Numbers that keys refer to.",
  MEMBER(start, NTH, "Of a shape, the first influence that it moves.")
  MEMBER(numbers, LIST(NUMBER), "As the list that has it says."))

RECORD(ANIMATION, RpAnimationRecord, animations, NESTED, "How a skeleton’s values change over time.",
  MEMBER(name, OPTIONAL(TEXT), "What its file calls it.")
  MEMBER(length, MOMENTS(0), "How long it takes.")
  MEMBER(channels, LIST(CHANNEL), "What it changes.")
  MEMBER(insets, LIST(INSET), "What changes further values after those."))

RECORD(CHANNEL, RpChannelRecord, channels, NESTED, "One thing that an animation changes, from its first key on.",
  MEMBER(kind, CHOICE(keyed), "A value, the shape of meshes, or the order of the slots.")
  MEMBER(target, NTH, "Which value of the setup, or which morph.")
  MEMBER(keys, LIST(KEY), "In the order of their times; at least one."))

RECORD(KEY, RpKeyRecord, keys, NESTED, "One moment of a channel.",
  MEMBER(time, MOMENTS(-RP_MAX_MOMENTS), "When.")
  MEMBER(value, INTEGER, "What it is then. A shape or an order is its place in the skeleton’s list, or -1 for the setup’s.")
  MEMBER(change, INTEGER, "What has been added by the time of the next key. A shape blends into the one that far on.")
  MEMBER(easing, OPTIONAL(NTH), "How that is done; steadily unless set."))

RECORD(INSET, RpInsetRecord, insets, NESTED, "An animation that plays within another, on a clock of its own.",
  MEMBER(animation, NTH, "Which.")
  MEMBER(from, MOMENTS(0), "The other’s time from which it applies.")
  MEMBER(until, MOMENTS(0), "That from which it no longer does.")
  MEMBER(start, MOMENTS(-RP_MAX_MOMENTS), "That at which its own is 0.")
  MEMBER(speed, NUMBER(0, 100 * RP_FIXED_ONE), "Against the other’s.")
  MEMBER(runs_on, FLAG, "It does not start over or stop when the other does.")
  MEMBER(plays, NUMBER(0, RP_MAX_COUNT), "How often; 0 for ever."))

TABLE(NUMBER, int32_t, numbers, NESTED, "A number in a list.",
  MEMBER(number, INTEGER, ""))

/* ---- Particles ---- */

RECORD(VARIED, RpVaried, variations, NESTED, "A number that differs from one particle to the next.",
  MEMBER(value, NUMBER(-RP_MAX_PARTICLE_AMOUNT, RP_MAX_PARTICLE_AMOUNT), "Its mean.")
  MEMBER(variance, NUMBER(0, RP_MAX_PARTICLE_AMOUNT), "How far it may lie to either side."))

RECORD(EMITTER, RpEmitterRecord, emitters, LISTED, "A source of particles. x counts forward and y down, angles are in degrees clockwise, and what has an end goes there steadily over a particle’s life.",
  MEMBER(name, IDENTITY, "What steps call it.")
  MEMBER(clip, OPTIONAL(CLIP), "What each particle plays from its birth.")
  MEMBER(shape, TEXT, "The name of what it shows without a clip.")
  MEMBER(picture, OPTIONAL(INDEX(PICTURE)), "That shape, at its least density.")
  MEMBER(blend, CHOICE(blend), "How its colors mix with what is behind it.")
  MEMBER(burst, NUMBER(0, RP_MAX_PARTICLES), "The particles born at the start.")
  MEMBER(rate, NUMBER(0, RP_MAX_PARTICLE_RATE), "Those born each second.")
  MEMBER(trail, NUMBER(0, RP_MAX_PARTICLES), "Those born for every 100 pixels that a projectile flies.")
  MEMBER(ticks, TICKS(0), "How long it emits, unless its step has a time.")
  MEMBER(life, PART(RpVaried, VARIED), "In ticks.")
  MEMBER(area, POINT(0, RP_MAX_PARTICLE_AMOUNT), "The size of the box in which particles are born.")
  MEMBER(angle, PART(RpVaried, VARIED), "Where they head.")
  MEMBER(speed, PART(RpVaried, VARIED), "In pixels a second.")
  MEMBER(gravity, OFFSET, "In pixels a second, each second.")
  MEMBER(drag, NUMBER(0, RP_MAX_PARTICLE_AMOUNT), "The rate at which speed decays, in percent a second.")
  MEMBER(radial, PART(RpVaried, VARIED), "The acceleration away from the emitter.")
  MEMBER(tangential, PART(RpVaried, VARIED), "The acceleration clockwise around it.")
  MEMBER(radius, PART(RpVaried, VARIED), "Added to the place, along the angle.")
  MEMBER(end_radius, PART(RpVaried, VARIED), "At the end.")
  MEMBER(orbit, PART(RpVaried, VARIED), "How far that radius turns each second.")
  MEMBER(flatten, PERCENT(0, 100), "How much of its height the orbit loses, in percent.")
  MEMBER(size, PART(RpVaried, VARIED), "A shape’s width, or the percent of a clip’s size.")
  MEMBER(end_size, PART(RpVaried, VARIED), "At the end.")
  MEMBER(color, COLOR, "Multiplies the picture.")
  MEMBER(color_variance, COLOR, "Of each channel.")
  MEMBER(end_color, COLOR, "At the end.")
  MEMBER(end_color_variance, COLOR, "Of each channel.")
  MEMBER(opacity, PART(RpVaried, VARIED), "In percent.")
  MEMBER(end_opacity, PART(RpVaried, VARIED), "At the end.")
  MEMBER(fade_in, PERCENT(0, 100), "The percent of its life that a particle takes to appear.")
  MEMBER(rotation, PART(RpVaried, VARIED), "At birth.")
  MEMBER(spin, PART(RpVaried, VARIED), "Added to that over its life.")
  MEMBER(aim, FLAG, "The direction of its flight is added too."))

/* ---- Texts ---- */

TABLE(LANGUAGE, int32_t, languages, LISTED, "A language that the texts come in. A run starts in the first.",
  MEMBER(name, IDENTITY, "Its tag, such as zh-CN."))

RECORD(PHRASE, RpPhraseRecord, phrases, LISTED, "A text that is shown.",
  MEMBER(name, IDENTITY, "As the project has it.")
  MEMBER(values, LIST(BLANK), "What it holds. One that gives a name shows the title of that actor or move, or else the phrase of that name.")
  MEMBER(wordings, LIST(WORDING), "One for each language. {0} stands for the first value, which {0:short} and {0:grouped} write in those forms, and {{ for a brace."))

TABLE(BLANK, int32_t, blanks, NESTED, "A value of a phrase.",
  MEMBER(value, EXPRESSION, ""))

TABLE(WORDING, int32_t, wordings, NESTED, "A phrase in one language.",
  MEMBER(text, TEXT, ""))

RECORD(FONT, RpFontRecord, fonts, LISTED, "A font at one size, in one language. What refers to it gives that of the first language, and those of the others follow.",
  MEMBER(name, TEXT, "What the project calls it.")
  MEMBER(language, REFERENCE(LANGUAGE), "Whose texts it can spell.")
  MEMBER(size, NUMBER(0, RP_MAX_SIDE), "In pixels; 0 for a bitmap font at its own size.")
  MEMBER(outline, NUMBER(0, RP_MAX_SIDE), "The width of the line around its letters.")
  MEMBER(letters, LIST(LETTER), "In the order of their texts’ bytes. A word is spelled with the longest that fit.")
  MEMBER(kernings, LIST(KERNING), "In the order of their characters."))

TABLE(LETTER, RpLinkRecord, letters, NESTED, "A word or a character, and its picture. The picture’s frame is the room that it takes on a line.",
  MEMBER(text, TEXT, "What it spells.")
  MEMBER(picture, INDEX(PICTURE), "At its least density."))

RECORD(KERNING, RpKerningRecord, kernings, NESTED, "A change to the room between two characters.",
  MEMBER(first, NUMBER(0, 0x10ffff), "The code point of the left one.")
  MEMBER(second, NUMBER(0, 0x10ffff), "That of the right one.")
  MEMBER(amount, PIXELS(-RP_MAX_PIXELS), "What is added, in pixels."))

RECORD(TEXT_BOX, RpTextBox, text_boxes, NESTED, "The room for a text. One that needs more is shrunk by up to half, and then cut short.",
  MEMBER(width, NUMBER(0, RP_MAX_SIDE), "Where its lines wrap; 0 for nowhere.")
  MEMBER(lines, NUMBER(0, RP_MAX_SIDE), "The most that it takes at its full size.")
  MEMBER(align, CHOICE(align), "How its lines lie against each other."))

/* ---- The skin ---- */

RECORD(SKIN, RpSkinRecord, skins, LISTED, "How bars, numbers, banners and the like look. Built-in skins that are used are among them.",
  MEMBER(name, IDENTITY, "What battles call it.")
  MEMBER(elements, SPAN(ELEMENT), "Those of one host are together, each followed by what it holds.")
  MEMBER(number_ticks, TICKS(1), "The longest that a number shows.")
  MEMBER(result_ticks, TICKS(0), "The longest motion of its results."))

RECORD(ELEMENT, RpElementRecord, elements, LISTED, "One part of what a skin shows. It is placed in the box of the element that holds it.",
  MEMBER(kind, CHOICE(element), "What it draws.")
  MEMBER(host, CHOICE(host), "What its root hangs on.")
  MEMBER(depth, NUMBER(0, RP_MAX_ELEMENT_DEPTH), "One more than its holder’s.")
  MEMBER(when, OPTIONAL(EXPRESSION), "If this is 0 it is hidden, with all that it holds.")
  MEMBER(live, FLAG, "It depends on the run, so it shows only by a part in the scene.")
  MEMBER(health, FLAG, "It is an actor’s health bar, or a root that holds one.")
  MEMBER(anchor, CHOICE(anchor), "The point of that box that it keeps to.")
  MEMBER(pivot, CHOICE(anchor), "Its own point that lies there.")
  MEMBER(offset, POINT(-RP_MAX_SIDE, RP_MAX_SIDE), "From the anchor.")
  MEMBER(size, POINT(-RP_MAX_SIDE, RP_MAX_SIDE), "With 0, that of what it shows. A text wraps at its width, and a list gives it to each entry.")
  MEMBER(stretch_x, FLAG, "The width of that box is added.")
  MEMBER(stretch_y, FLAG, "Likewise for its height.")
  MEMBER(limits, POINT(0, RP_MAX_SIDE), "The least and the most width that stretching gives.")
  MEMBER(mirror, FLAG, "For the right side, it is laid out as its mirror image.")
  MEMBER(behind, FLAG, "It is drawn before its holder. Such elements come first.")
  MEMBER(opacity, PERCENT(0, 100), "In percent.")
  MEMBER(ticks, TICKS(0), "How long its curves take; 0 for as long as it shows.")
  MEMBER(x, LIST(CURVE_KEY), "Added to its offset.")
  MEMBER(y, LIST(CURVE_KEY), "Added to its offset.")
  MEMBER(scale, LIST(CURVE_KEY), "In percent; 100 without keys.")
  MEMBER(angle, LIST(CURVE_KEY), "In degrees, clockwise.")
  MEMBER(fading, LIST(CURVE_KEY), "Multiplies its opacity, in percent.")
  MEMBER(source, CHOICE(source), "What it shows: something of its own, a portrait, or a member of its item or entry.")
  MEMBER(clip, OPTIONAL(CLIP), "Its art, which loops.")
  MEMBER(shape, OPTIONAL(TEXT), "The name of what it shows without a clip.")
  MEMBER(picture, OPTIONAL(INDEX(PICTURE)), "The clip’s first, or that shape at its least density.")
  MEMBER(corner, OPTIONAL(POINT(0, RP_MAX_SIDE)), "The size of the corners of a panel or bar; a third of its picture unless set.")
  MEMBER(color, COLOR, "Multiplies what it draws.")
  MEMBER(right_color, COLOR, "The same on the right side.")
  MEMBER(own_color, FLAG, "It takes the color of its item or entry instead.")
  MEMBER(value, OPTIONAL(EXPRESSION), "What a bar measures; health unless set.")
  MEMBER(max, OPTIONAL(EXPRESSION), "The value that fills it; the most health unless set.")
  MEMBER(half_color, OPTIONAL(COLOR), "Of a bar that is at most half full.")
  MEMBER(low_color, OPTIONAL(COLOR), "Of one that is at most a quarter full.")
  MEMBER(trail_color, OPTIONAL(COLOR), "Of what a bar has just lost.")
  MEMBER(heading, CHOICE(heading), "The way that a bar fills, or a list runs.")
  MEMBER(font, OPTIONAL(INDEX(FONT)), "Of a text.")
  MEMBER(phrase, OPTIONAL(PHRASE), "Its own text.")
  MEMBER(box, PART(RpTextBox, TEXT_BOX), "Of a text.")
  MEMBER(roll, CHOICE(roll), "What a list has entries for.")
  MEMBER(only, OPTIONAL(EXPRESSION), "An entry is left out if this is 0.")
  MEMBER(limit, NUMBER(0, RP_MAX_ENTRIES), "The most entries.")
  MEMBER(gap, NUMBER(-RP_MAX_SIDE, RP_MAX_SIDE), "Between them.")
  MEMBER(wrap, NUMBER(1, RP_MAX_ENTRIES), "How many make a row, unless there would then be more rows than that."))

TABLE(STOCK, int32_t, stock, LISTED, "The shapes of stand-ins, cells, veils, trails and beams, in a fixed order.",
  MEMBER(picture, INDEX(PICTURE), "At its least density."))

/* clang-format on */

#undef RECORD
#undef TABLE
#undef MEMBER
#undef MEMBER_AS
#undef ANY_MEMBER
#undef DERIVED
