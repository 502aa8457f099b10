// The bots' evaluation function. This file and the next four mirror their namesakes in `workbench/bots`,
// down to each draw from the generator, so that a bot plays the same game on both back ends.

#define WIN 10000000.0
#define MOST_SEATS 61
#define NO_RESULT 2

typedef struct {
    Value seat, verdict, played;
    // By seat, the first seat on its side.
    Value sides[MOST_SEATS];
    bool has_rivals;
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

static Value *noted_items(Value list) { return memcpy(noted(length(list) * sizeof(Value)), untagged(list)->items, length(list) * sizeof(Value)); }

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

static Value verdicts_in(Position *s) { return length(game.verdicts_rules) ? rule_for(s, OF(verdicts_rules, 0), 0) : EMPTY; }

static void find_targets(Evaluator *judge, Position *s) {
    Value named = EMPTY;
    FOR_EACH(rule, game.targets_rules) {
        Value things = rule_or(s, rule, judge->seat, 0);
        if (!things) return;
        named = join(named, things);
    }
    if (!length(named)) return;
    Value all = numbers(s, 0, SIZE - 1), start = FIRST_SEAT + judge->seat * judge->has_rivals;
    Value pieces = WHERE(thing, take(all, FIRST_SPACE), is_a(controller(s, thing), start, judge->has_rivals ? 1 : s->players));
    Value *is_wanted = zeroed(SIZE);
    FOR_EACH(thing, named) if (thing && !position(thing, pieces)) is_wanted[first_copy(thing)] = true;
    Value targets = WHERE(thing, all, is_wanted[first_copy(thing)] && space_of(s, thing));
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
        if (game.keeps_score && !length(game.wins_rules)) worth = modest(worth + 10 * score_of(s, FIRST_SEAT + seat));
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
        if (judge->sides[side] == side && side != own) best_rival = most(best_rival, side_standing(judge, s, side));
    if (judge->has_rivals) points -= best_rival;
    if (length(game.win_rules)) points -= lowest(EACH(rule, game.win_rules, gap(s, rule, judge->seat)));
    double worth = points;
    FOR_EACH(rule, game.lose_rules) worth -= 4000.0 / need(gap(s, rule, judge->seat) + 10);
    for (Value piece = 0; piece < judge->piece_count; piece++) {
        Value from = space_of(s, judge->pieces[piece]), steps = INT64_MAX;
        for (Value target = 0; from && target < judge->target_count; target++) {
            Value to = space_of(s, judge->targets[target]);
            if (to) steps = least(steps, distance(s, from, to));
        }
        if (steps < INT64_MAX) worth -= 3 * most(1, steps);
    }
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
        PyObject *answer = given(PyObject_CallMethod(adviser, "final_worth", "NL", to_python(s->ended), (long long)seat));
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
    if (s->choice && s->choice->spent) FOR_EACH(spent, rule_for(s, s->choice->spent, 0)) fields->items[checked(spent, fields->length)] = TEXT_TAG;
    Hash hash = hash_of_list(fields);
    for (Value place = FIRST_SPACE; place < PLACES; place++)
        if (length(CONTENTS(place))) hash = mixed(mixed(hash, place), hash_of(CONTENTS(place)));
    for (Value frame = s->frames; frame; frame = at(frame, CALLER)) hash = mixed(hash, hash_of(take(frame, SERIAL)));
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
    PyObject *handle = given(PyObject_CallMethod(adviser, "sample", "LLi", (long long)seat, (long long)seed, is_first));
    Position *sample = scratch_copy(position_of(handle));
    Py_DecRef(handle);
    return sample;
}
