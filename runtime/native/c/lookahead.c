// Beam search through the small choices of one action.

#define MOST_TRIED 100

// An answer, with enough of its question to know that again. A line holds its last.
typedef struct Step {
    const struct Step *before;
    const Choice *choice;
    Value player, count, index;
} Step;

// Enough of a decision to tell whether another is in the same turn.
typedef struct {
    const Choice *choice;
    Value player, depth, caller;
    Hash details;
} Question;

typedef struct Line {
    double worth;
    Position *end;
    Question question;
    const Step *last;
    int length, sure;
    bool is_certain;
    const struct Line *before_throw;
    Value throwing;
} Line;

typedef struct {
    Line *all;
    int count, room;
} Lines;

typedef struct {
    Value lines, options, throws, moves, beam, ways, patience, plan, playouts;
} Budget;

typedef struct {
    Chance *chance;
    Budget budget;
    uint64_t *seeds;
    Value moves;
    const Evaluator *judge;
    Line start;
    // Whether the caller will go on from where the lines end.
    bool keeps_ends;
} Lookahead;

static void add_line(Lines *lines, Line line) {
    if (lines->count == lines->room) {
        Line *more = noted((lines->room = 2 * lines->room + 4) * sizeof(Line));
        lines->all = lines->count ? memcpy(more, lines->all, lines->count * sizeof(Line)) : more;
    }
    lines->all[lines->count++] = line;
}

static double rank_of(const Line *line) { return line->worth - 0.01 * line->length; }
static bool ranks_higher(const Line *one, const Line *other) { return rank_of(one) > rank_of(other); }
static bool is_worth_less(const Line *one, const Line *other) { return one->worth < other->worth; }

static void sort_lines(Lines lines, bool (*goes_before)(const Line *, const Line *)) {
    for (int next = 1; next < lines.count; next++) {
        Line moving = lines.all[next];
        int to = next;
        for (; to && goes_before(&moving, lines.all + to - 1); to--) lines.all[to] = lines.all[to - 1];
        lines.all[to] = moving;
    }
}

static Line *best_of(Lines lines) {
    Line *best = lines.all + checked(0, lines.count);
    for (Line *line = best; line < lines.all + lines.count; line++)
        if (ranks_higher(line, best)) best = line;
    return best;
}

static Question question_at(Position *s) {
    Question question = {s->choice, s->player, 0, 0, s->choice ? hash_of(s->details) : 0};
    for (Value frame = s->frames; frame; frame = at(frame, CALLER))
        if (++question.depth == 2) question.caller = at(frame, SERIAL);
    return question;
}

static bool is_menu(const Choice *choice) { return length(choice->labels); }

static bool is_same_menu(const Question *one, const Question *other) {
    return one->choice && one->choice == other->choice && is_menu(one->choice) &&
           one->player == other->player && one->details == other->details && one->caller == other->caller;
}

static bool is_within(const Question *menu, Position *s) {
    Value inner = question_at(s).depth - menu->depth, frame = s->frames;
    if (inner <= 0 || menu->depth == 1) return inner > 0;
    for (Value skipped = 0; skipped <= inner; skipped++) frame = at(frame, CALLER);
    return at(frame, SERIAL) == menu->caller;
}

static Line with_step(const Line *line, Value index) {
    Line longer = *line;
    Step *step = noted(sizeof *step);
    *step = (Step){line->last, line->end->choice, line->end->player, length(line->end->options), index};
    longer.last = step, longer.length++;
    if (line->is_certain) longer.sure = longer.length;
    return longer;
}

static Lookahead lookahead(Position *s, Chance *chance, Budget budget) {
    Lookahead look = {chance, budget, noted(budget.throws * sizeof(uint64_t))};
    for (Value each = 1; each < budget.throws; each++) look.seeds[each - 1] = next_random(chance);
    Position *sample = sample_of(s, s->player, chance, true);
    look.judge = evaluator(sample, s->player);
    look.start = (Line){evaluate(look.judge, sample), sample, question_at(sample), .is_certain = true};
    return look;
}

typedef struct {
    Value *indexes, count;
} Options;

static Options options_at(Lookahead *look, Position *s, Value at_most) {
    Value count = length(s->options), *order = noted(count * sizeof(Value)), has_last = false;
    for (Value each = 0; each < count; each++) order[each] = each;
    shuffle_in_place(look->chance, order, count);
    for (Value each = 0; each < least(count, at_most); each++) has_last |= order[each] == count - 1;
    if (count > at_most) order[at_most] = count - 1;
    return (Options){order, count <= at_most ? count : at_most + !has_last};
}

static uint32_t throws(const Position *s) { return s->is_seeded ? s->chance.counter : 0; }

static bool has_turned_up(Position *before, Position *s) {
    FOR_EACH(pair, game.revealed_fields) {
        const Slot *hidden = slot_of(at(pair, 0));
        for (Value owner = hidden->start; owner < hidden->start + hidden->count; owner++)
            if (!equal(read_field(before, at(pair, 1), owner), read_field(s, at(pair, 1), owner)))
                return true;
    }
    return game.has_secrets &&
           memcmp(&KNOWN(0), (char *)before->held + game.known_at, FIRST_SPACE * sizeof(Value));
}

static Line step(Lookahead *look, const Line *line, Value index) {
    collect_if_due();
    look->moves++;
    Position *before = line->end, *s = scratch_copy(before);
    Line next = with_step(line, index);
    if (!try_choosing(s, index)) {
        free_position(s);
        next.is_certain = false, next.before_throw = 0;
        return next;
    }
    if (!line->before_throw && throws(s) != throws(before))
        next.before_throw = memcpy(noted(sizeof(Line)), line, sizeof(Line)), next.throwing = index;
    next.is_certain = line->is_certain && !next.before_throw && !has_turned_up(before, s);
    next.end = s, next.question = question_at(s), next.worth = evaluate(look->judge, s);
    return next;
}

static bool is_over(const Lookahead *look, const Question *first, const Line *before, const Line *line) {
    const Question *now = &line->question;
    if (!now->choice || line->end == before->end || result_in(look->judge, line->end) != NO_RESULT)
        return true;
    if (look->judge->has_rivals && now->player != first->player) return true;
    if (now->depth > first->depth) return false;
    return (now->choice == first->choice && now->caller != first->caller) || is_menu(now->choice);
}

typedef struct {
    Line parent;
    Lines children;
} Brood;

static Lines kept_of(const Lookahead *look, Lines going) {
    Lines kept = {0};
    for (int first = 0; first < going.count; first++) {
        Value kin = going.all[first].question.choice->kin;
        bool is_new = true;
        for (int earlier = 0; earlier < first; earlier++)
            is_new &= going.all[earlier].question.choice->kin != kin;
        double ceiling = __builtin_inf();
        for (Value count = 0; is_new && count < look->budget.lines; count++) {
            Line *best = 0;
            for (Line *line = going.all + first; line < going.all + going.count; line++)
                if (line->question.choice->kin == kin && line->worth < ceiling &&
                    (!best || line->worth > best->worth))
                    best = line;
            if (!best) break;
            add_line(&kept, *best);
            ceiling = best->worth;
        }
    }
    return kept;
}

static void sift(Lookahead *look, const Question *first, const Brood *brood, Lines *done, Lines *going) {
    const Choice *question = brood->parent.question.choice;
    Lines waiting = {0};
    int ways_out = 0;
    for (Line *child = brood->children.all; child < brood->children.all + brood->children.count; child++) {
        bool has_ended = is_over(look, first, &brood->parent, child);
        add_line(has_ended ? done : &waiting, *child);
        ways_out += (child->worth > -WIN / 2) - (!has_ended && child->question.choice->kin == question->kin);
        if (has_ended && !look->keeps_ends && child->end != brood->parent.end) free_position(child->end);
    }
    for (int at = 0; at < waiting.count; at++) {
        Line *child = waiting.all + at;
        if (child->question.choice != question || ways_out <= 0 || child->worth > brood->parent.worth)
            add_line(going, *child);
        else free_position(child->end);
    }
}

static Lines follow(Lookahead *look, const Question *first, const Line *before, Line start) {
    Lines done = {0};
    Brood only = {*before, {&start, 1, 1}}, *broods = &only;
    int count = 1;
    for (int length = 0; length < 12 && count; length++) {
        Lines going = {0};
        for (int at = 0; at < count; at++) sift(look, first, broods + at, &done, &going);
        Lines kept = kept_of(look, going);
        broods = noted((count = kept.count) * sizeof(Brood));
        for (int at = 0; at < count; at++) {
            broods[at] = (Brood){kept.all[at]};
            Options options = options_at(look, kept.all[at].end, look->budget.options);
            for (Value each = 0; each < options.count; each++)
                add_line(&broods[at].children, step(look, kept.all + at, options.indexes[each]));
        }
    }
    for (int at = 0; at < count; at++)
        for (int each = 0; each < broods[at].children.count; each++)
            add_line(&done, broods[at].children.all[each]);
    sort_lines(done, ranks_higher);
    checked(0, done.count);
    return done;
}

static Lines weigh(Lookahead *look, const Line *origin, Line first) {
    Lines lines = follow(look, &origin->question, origin, first), tries = {0};
    if (!lines.all->before_throw) return lines;
    add_line(&tries, *lines.all);
    for (Value each = 1, limit = look->moves + look->budget.moves; each < look->budget.throws; each++) {
        Line again = *lines.all->before_throw;
        again.end = reseeded(scratch_copy(again.end), look->seeds[each - 1]);
        add_line(&tries,
                 *follow(look, &origin->question, &again, step(look, &again, lines.all->throwing)).all);
        if (look->moves > limit) break;
    }
    sort_lines(tries, is_worth_less);
    double total = 0;
    for (int at = 0; at < tries.count; at++) total += tries.all[at].worth;
    tries.all[tries.count / 2].worth = total / tries.count;
    return (Lines){tries.all + tries.count / 2, 1, 1};
}

static Lines outcomes(Lookahead *look, Line origin, Value index) {
    origin.before_throw = 0;
    return weigh(look, &origin, step(look, &origin, index));
}

static bool is_tried_sooner(const Line *one, const Line *other) {
    bool is_last = one->last->index == one->last->count - 1;
    return is_last || (other->last->index != other->last->count - 1 && one->worth > other->worth);
}

static Line best_answer(Lookahead *look) {
    Position *s = look->start.end;
    Options options = options_at(look, s, MOST_TRIED);
    Lines firsts = {0}, lines = {0};
    for (Value each = 0; each < options.count; each++)
        add_line(&firsts, step(look, &look->start, options.indexes[each]));
    sort_lines(firsts, is_tried_sooner);
    for (Value each = 0, limit = look->moves + look->budget.moves;
         each < firsts.count && (each < 3 || look->moves <= limit); each++) {
        int mark = scratch_count;
        add_line(&lines, *weigh(look, &look->start, firsts.all[each]).all);
        release(mark, 0, 0);
    }
    Line *best = best_of(lines);
    if (best == lines.all && s->choice->may_decline && s->choice->shape == THING_SHAPE &&
        place_of(s, at(s->options, 0)) >= SIZE)
        for (Line *line = best + 1; line < lines.all + lines.count; line++)
            if (line->worth == best->worth) return below(look->chance, 2) ? *line : *best;
    return *best;
}
