// The bots' evaluation function. This file and the next four mirror their namesakes in `workbench/bots`,
// down to each draw from the generator, so that a bot plays the same game on both back ends.

#define WIN 10000000.0
#define MOST_SEATS 61
#define NO_RESULT 2

typedef struct {
    double urge, pull, nearest, threat;
} Style;

static const Style FIGHT = {2200, 4, 2, 1}, ERRAND = {4000, 10, 10, 0.3};

typedef struct {
    Value seat, verdict, played;
    // By seat, the first seat on its side.
    Value sides[MOST_SEATS];
    bool has_rivals;
    Style style;
    double urge, *cautions;
    Value *pieces, piece_count, *targets, target_count;
} Evaluator;

// Memory that lasts until the bot has answered.
static Chunk *notes;
static size_t notes_used;

static void *noted(size_t bytes) {
    bytes = (bytes + 7) & ~(size_t)7;
    if (!notes || notes_used + bytes > notes->bytes) {
        size_t room = most(bytes, CHUNK_BYTES / 4);
        Chunk *chunk = needed(malloc(sizeof(Chunk) + room));
        chunk->earlier = notes, chunk->bytes = room;
        notes = chunk, notes_used = 0;
    }
    notes_used += bytes;
    return (char *)notes->words + notes_used - bytes;
}

static void forget_notes(void) {
    while (notes && notes->earlier) {
        Chunk *earlier = notes->earlier;
        free(notes);
        notes = earlier;
    }
    notes_used = 0;
}

static Value *noted_items(Value list) {
    return memcpy(noted(length(list) * sizeof(Value)), untagged(list)->items, length(list) * sizeof(Value));
}

// Python's side of the bot that is thinking.
static PyObject *adviser;

// A condition is read here outside its own rule, where it may not make sense.
static Value rule_or(Position *s, Value rule, Value seat, Value otherwise) {
    Guard trying;
    Value depth = s->depth;
    guard(&trying);
    if (SET_JUMP(trying.jump)) {
        s->depth = depth, s->steps = 0;
        return otherwise;
    }
    Value found = rule_for(s, rule, FIRST_SEAT + seat);
    unguard(&trying);
    return found;
}

static Value gap(Position *s, Value rule, Value seat) { return rule_or(s, rule, seat, 100000); }

static Value gap_to_win(Position *s, Value seat) {
    return lowest(EACH(rule, game.win_rules, gap(s, rule, seat)));
}

static Value verdicts_in(Position *s) {
    return length(game.verdicts_rules) ? rule_for(s, OF(verdicts_rules, 0), 0) : EMPTY;
}

static Value named_by(Position *s, Value rules, Value seat) {
    return flatten(EACH(rule, rules, rule_or(s, rule, seat, EMPTY)));
}

static void find_targets(Evaluator *judge, Position *s) {
    Value named = named_by(s, game.targets_rules, judge->seat),
          foes = named_by(s, game.foes_rules, judge->seat);
    named = length(named) ? named : foes;
    judge->style = length(game.foes_rules) && ANY(thing, named, space_of(s, thing) && !position(thing, foes))
                       ? ERRAND
                       : FIGHT;
    if (!length(named)) return;
    Value start = FIRST_SEAT + judge->seat * judge->has_rivals;
    Value pieces = WHERE(thing, numbers(s, 0, FIRST_SPACE - 1),
                         is_a(controller(s, thing), start, judge->has_rivals ? 1 : s->players));
    Value targets = WHERE(thing, unique(named), space_of(s, thing) && !position(thing, pieces));
    pieces = WHERE(piece, pieces, space_of(s, piece));
    judge->pieces = noted_items(pieces), judge->piece_count = length(pieces);
    judge->targets = noted_items(targets), judge->target_count = length(targets);
}

static Evaluator *evaluator(Position *s, Value seat) {
    Evaluator *judge = memset(noted(sizeof *judge), 0, sizeof *judge);
    Value sides = listed_by(s, game.teams_rule, s->seats);
    for (Value each = 0; each < s->players; each++) {
        judge->sides[checked(each, MOST_SEATS)] = position(at(sides, each), sides) - 1;
        judge->has_rivals |= length(game.wins_rules) && at(sides, each) != at(sides, seat);
    }
    judge->seat = seat;
    judge->verdict = read_field(s, game.verdict, 0);
    judge->played = length(verdicts_in(s));
    find_targets(judge, s);
    judge->urge = 1, judge->cautions = noted(length(game.lose_rules) * sizeof(double));
    if (length(game.win_rules))
        judge->urge = judge->style.urge / least(most(0, gap_to_win(s, seat)) + 100, judge->style.urge);
    FOR_EACH(rule, game.lose_rules) judge->cautions[at_] = 200.0 / (most(0, gap(s, rule, seat)) + 20);
    return judge;
}

// 1, 0 or -1 if the scenario has been won, drawn or lost since the evaluator was made.
static Value result_in(const Evaluator *judge, Position *s) {
    Value verdict = read_field(s, game.verdict, 0);
    if (!s->ended) {
        if (!length(game.verdicts_rules) || judge->verdict) return NO_RESULT;
        Value verdicts = verdicts_in(s);
        if (length(verdicts) > judge->played) verdict = at(verdicts, judge->played);
        else if (!verdict) return NO_RESULT;
    }
    return OF(verdict_signs, verdict);
}

static Value side_standing(const Evaluator *judge, Position *s, Value side) {
    Value worth = 0, seats = 0, nearest_win = INT64_MAX;
    for (Value seat = side; seat < s->players; seat++) {
        if (judge->sides[seat] != side) continue;
        seats++;
        FOR_EACH(hint, game.hint_rules) worth = modest(worth + rule_for(s, hint, FIRST_SEAT + seat));
        if (game.keeps_score && !length(game.wins_rules))
            worth = modest(worth + 10 * score_of(s, FIRST_SEAT + seat));
    }
    worth = divide(worth, seats);
    FOR_EACH(rule, game.wins_rules)
        for (Value seat = side; seat < s->players; seat++)
            if (judge->sides[seat] == side) nearest_win = least(nearest_win, gap(s, rule, seat));
    return length(game.wins_rules) ? worth - nearest_win : worth;
}

static double standing(const Evaluator *judge, Position *s) {
    Value own = judge->sides[judge->seat], points = side_standing(judge, s, own), best_rival = INT64_MIN;
    for (Value side = 0; judge->has_rivals && side < s->players; side++)
        if (judge->sides[side] == side && side != own)
            best_rival = most(best_rival, side_standing(judge, s, side));
    if (judge->has_rivals) points -= best_rival;
    double worth = points;
    if (length(game.win_rules)) worth -= judge->urge * gap_to_win(s, judge->seat);
    FOR_EACH(rule, game.lose_rules) {
        Value margin = gap(s, rule, judge->seat);
        worth += judge->cautions[at_] * least(margin, 1000) - 4000.0 / need(margin + 10);
    }
    FOR_EACH(rule, game.standing_rules) worth += judge->style.threat * rule_or(s, rule, judge->seat, 0);
    FOR_EACH(rule, game.margins_rules) worth += rule_or(s, rule, judge->seat, 0);
    Value nearest = INT64_MAX;
    for (Value piece = 0; piece < judge->piece_count; piece++) {
        Value from = space_of(s, judge->pieces[piece]), steps = INT64_MAX;
        for (Value target = 0; from && target < judge->target_count; target++) {
            Value to = space_of(s, judge->targets[target]);
            if (to) steps = least(steps, most(1, distance(s, from, to)));
        }
        if (steps < INT64_MAX) worth -= judge->style.pull * steps;
        nearest = least(nearest, steps);
    }
    if (nearest < INT64_MAX) worth -= judge->style.nearest * nearest;
    return worth;
}

static double final_worth(Position *s, Value seat) {
    static Map worths = {.is_lasting = true};
    Hash ending = mixed(hash_of(s->ended), seat);
    union {
        double worth;
        Value bits;
    } found = {.bits = ~look_up(&worths, ending)};
    if (!~found.bits) {
        PyObject *answer =
            given(PyObject_CallMethod(adviser, "final_worth", "NL", to_python(s->ended), (long long)seat));
        found.worth = PyFloat_AsDouble(answer);
        Py_DecRef(answer);
        if (worths.count > 1000000) clear(&worths);
        *filed(&worths, ending) = ~found.bits;
    }
    return found.worth;
}

static double evaluate(const Evaluator *judge, Position *s) {
    s->steps = 0;
    if (s->ended) return final_worth(s, judge->seat);
    Value result = result_in(judge, s);
    return result == NO_RESULT ? standing(judge, s) : WIN * result;
}

static Hash likeness(Position *s) {
    List *fields = copy_of(rule_for(s, OF(fields_rules, 0), 0));
    if (s->choice && s->choice->spent)
        FOR_EACH(spent, rule_for(s, s->choice->spent, 0))
            fields->items[checked(spent, fields->length)] = TEXT_TAG;
    Hash hash = hash_of_list(fields);
    for (Value place = FIRST_SPACE; place < PLACES; place++)
        if (length(CONTENTS(place))) hash = mixed(mixed(hash, place), hash_of(CONTENTS(place)));
    for (Value frame = s->frames; frame; frame = at(frame, CALLER))
        hash = mixed(hash, hash_of(take(frame, SERIAL)));
    return s->choice ? mixed(mixed(hash, s->player), hash_of(s->options)) : hash;
}

static Position *position_of(PyObject *handle) {
    Position *s = handle == _Py_NotImplementedStruct ? 0 : PyCapsule_GetPointer(handle, 0);
    if (!s || s->is_broken) give_up();
    return s;
}

// Of the position that the bot was asked about, or else of its `first` sample.
static Position *sample_of(Position *s, Value seat, Chance *chance, bool is_first) {
    uint64_t seed = next_random(chance);
    if (!game.samples_in_python) return dealt_afresh(scratch_copy(s), seat, seed);
    PyObject *handle =
        given(PyObject_CallMethod(adviser, "sample", "LLi", (long long)seat, (long long)seed, is_first));
    Position *sample = scratch_copy(position_of(handle));
    Py_DecRef(handle);
    return sample;
}
