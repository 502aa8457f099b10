// Exhaustive search of a scenario that is small, and has no dice or secrets left in it.
// A fault stands for `_TooHard` too, since the two are met in the same way.

#define LONGEST_GAME 60

typedef struct {
    // By likeness: one more than the place in `worths` of a position's worth to the first seat.
    Map solved;
    double *worths, gave_up_at, ways;
    size_t count, room;
    Value moves_left;
    const Evaluator **judges;
} Solver;

static void choose_without_dice(Position *s, Value index) {
    collect_if_due();
    choose(s, index);
    if (s->is_seeded) fault();
}

static double ways_to_finish(Solver *solver, Position *start, Chance *chance) {
    enum { PROBES = 12 };
    double total = 0;
    for (int probe = 0, mark = scratch_count; probe < PROBES; probe++) {
        Position *s = scratch_copy(start);
        double ways = 1;
        for (int moves = 1; result_in(solver->judges[0], s) == NO_RESULT; moves++) {
            if (moves > LONGEST_GAME) fault();
            ways *= length(s->options);
            choose_without_dice(s, below(chance, length(s->options)));
        }
        total += ways;
        release(mark, 0, 0);
    }
    return total > 1e15 ? total : (Value)total / PROBES;
}

// Gives the worth to each seat of the position after an answer, and whether the game is over there.
static bool solve(Solver *solver, Position *before, Value index, int moves, double *worths) {
    int mark = scratch_count;
    Position *s = scratch_copy(before);
    size_t players = s->players;
    choose_without_dice(s, index);
    bool is_last = !s->choice;
    if (result_in(solver->judges[0], s) != NO_RESULT) {
        for (size_t seat = 0; seat < players; seat++) worths[seat] = evaluate(solver->judges[seat], s);
    } else {
        Hash key = likeness(s);
        if (!look_up(&solver->solved, key)) {
            if ((solver->moves_left -= length(s->options)) < 0 || moves > LONGEST_GAME) fault();
            double other[players];
            for (Value each = 0; each < length(s->options); each++) {
                solve(solver, s, each, moves + 1, other);
                if (!each || other[s->player] > worths[s->player]) memcpy(worths, other, sizeof other);
            }
            MAKE_ROOM(solver->worths, solver->count + players, solver->room);
            memcpy(solver->worths + solver->count, worths, sizeof other);
            *filed(&solver->solved, key) = solver->count + 1;
            solver->count += players;
        }
        memcpy(worths, solver->worths + look_up(&solver->solved, key) - 1, players * sizeof(double));
    }
    release(mark, 0, 0);
    return is_last;
}

static Value best_if_small(Solver *solver, Position *s, Chance *chance) {
    bool has_rivals = solver->judges[0]->has_rivals;
    if (!look_up(&solver->solved, likeness(s))) {
        solver->ways = ways_to_finish(solver, s, chance);
        if (solver->ways > (solver->gave_up_at ? (Value)solver->gave_up_at / 100 : has_rivals ? 1e7 : 1e10))
            return -1;
    }
    solver->moves_left = has_rivals ? 60000 : 1000000;
    Value *equals = noted(length(s->options) * sizeof(Value)), count = 0, best_is_last = 0;
    double worths[MOST_SEATS], best = -__builtin_inf();
    for (Value index = 0; index < length(s->options); index++) {
        Value is_last = solve(solver, s, index, 0, worths);
        if (worths[s->player] > best || (worths[s->player] == best && is_last > best_is_last))
            best = worths[s->player], best_is_last = is_last, count = 0;
        if (worths[s->player] == best && is_last == best_is_last) equals[count++] = index;
    }
    return equals[below(chance, count)];
}

// The best answer, or -1 if it can't be known.
static Value solved_answer(Solver *solver, Position *s, Chance *chance) {
    if (game.has_hidden_fields) return -1;
    for (Value thing = 0; game.has_secrets && thing < FIRST_SPACE; thing++)
        if (KNOWN(thing) != EVERYONE) return -1;
    solver->judges = judges_of(s), solver->ways = 0;
    Guard trying;
    guard(&trying);
    if (SET_JUMP(trying.jump)) {
        if (solver->ways) solver->gave_up_at = solver->ways;
        clear(&solver->solved);
        solver->count = 0;
        return -1;
    }
    Value best = best_if_small(solver, s, chance);
    unguard(&trying);
    return best;
}
