// From one decision to the next: see `state.py` and `trial.py`.

// A frame is Python's, with a link to its caller's. Its serial number stands in for its identity.
enum { ROUTINE, ARGUMENTS, CLEANS_UP, SERIAL, CALLER };

static Value serials;
// While routines are pausing, innermost first: the frame that the next one is linked to.
static List *latest_frame;
// How many calls from Python are under way. In any but the first, C's own variables may hold lists.
static int entry_depth;

static inline void collect_if_due(void) {
    if (entry_depth == 1 && arena_bytes() > allowed_bytes) collect();
}

bool must_ask(Position *s, Value options) {
    Value count = length(options);
    if (count == 1 && !s->asks_forced_choices) {
        s->answer = at(options, 0);
        return false;
    }
    if (count > MOST_OPTIONS) fault();
    if (!s->unasked) return true;
    s->unasked--, s->steps = 0;
    s->answer = at(options, below(generator(s), count));
    return false;
}

void ask(Position *s, Value choice, Value chooser, Value options, Value details) {
    s->choice = AS(Choice, OF(choices, choice));
    s->options = unshared(options), s->details = details;
    s->for_team = !controller(s, chooser);
    s->player = chooser_of(s, chooser) - FIRST_SEAT;
    if (s->player >= s->players) fault();
    checked(s->player, s->players);
    latest_frame = 0;
}

Value suspend(Position *s, Value routine, Value arguments, bool cleans_up) {
    Value frame = RECORD(routine, arguments, cleans_up, ++serials, 0);
    *(latest_frame ? &latest_frame->items[CALLER] : &s->frames) = frame;
    latest_frame = untagged(frame);
    return true;
}

Value carry_out(Position *s, Value effect, Value actor) {
    return some(call(s, at(effect, 0), join(LIST(actor), at(effect, 1))));
}

// `ended` gets the arguments of `outcome_of`.
static void finish(Position *s) {
    s->ending = s->depth = 0;
    Value scores = EACH(seat, s->seats, score_of(s, seat));
    s->choice = 0, s->frames = 0;
    Value winners = call(s, game.winners_rule, EMPTY), ranks = listed_by(s, game.ranks_rule, EMPTY);
    Value staying = s->players > 2 && !game.ranks_rule ? listed_by(s, game.seats_rule, s->seats) : s->seats;
    Value extras = game.ranks_rule ? listed_by(s, game.team_scores_rule, EMPTY) : EMPTY;
    Value sides = game.ranks_rule ? listed_by(s, game.teams_rule, s->seats) : s->seats;
    s->ended = RECORD(read_field(s, game.verdict, 0), scores, winners, staying, ranks, extras, sides);
}

static void resume(Position *s, Value waiting) {
    s->jumbles = 0;
    while (waiting) {
        const Value *frame = as_list(waiting)->items;
        waiting = frame[CALLER];
        if (s->ending && !frame[CLEANS_UP]) continue;
        if (call(s, frame[ROUTINE], frame[ARGUMENTS])) {
            latest_frame->items[CALLER] = waiting;
            return;
        }
    }
    finish(s);
}

static void run(Position *s, Value routine, Value arguments) {
    resume(s, RECORD(routine, arguments, false, 0, 0));
}

static void choose(Position *s, Value index) {
    s->answer = at(s->options, index);
    s->steps = 0;
    resume(s, s->frames);
}

// False after a fault.
static bool try_choosing(Position *s, Value index) {
    Guard trying;
    guard(&trying);
    if (SET_JUMP(trying.jump)) return false;
    choose(s, index);
    unguard(&trying);
    return true;
}

static bool try_running(Position *s, Value routine, Value arguments) {
    Guard trying;
    guard(&trying);
    if (SET_JUMP(trying.jump)) return false;
    run(s, routine, arguments);
    unguard(&trying);
    return true;
}

static Value play_out(Position *s, uint64_t seed, Value most_answers) {
    reseeded(s, seed)->unasked = most_answers - 1;
    choose(s, below(generator(s), length(s->options)));
    Value answered = most_answers - s->unasked;
    s->unasked = 0;
    return answered;
}

typedef struct Untried {
    struct Untried *next;
    Position *from;
    Value index;
    // A sum, since the order of the same answers makes no difference.
    Hash answers;
} Untried;

static bool can_pay(Position *s, Value payment, Value actor) {
    Position *trial = reseeded(scratch_copy(s), 0);
    trial->choice = 0, trial->steps = s->steps;
    if (!try_running(trial, at(payment, 0), join(LIST(actor), at(payment, 1)))) return true;
    s->steps = trial->steps;
    Map tried = {0};
    Untried *waiting = 0;
    for (Hash answers = 0; trial->choice || !trial->result;) {
        if (!trial->choice) free_position(trial);
        else
            FOR_EACH(option, trial->options) {
                Hash more = answers + mixed(trial->choice->prompt, hash_of(option));
                if ((*filed(&tried, more))++) continue;
                Untried *new = allocate(sizeof(Untried) / sizeof(Value));
                *new = (Untried){waiting, trial, at_, more};
                waiting = new;
            }
        if (!waiting) return false;
        trial = scratch_copy(waiting->from), answers = waiting->answers;
        if (!try_choosing(trial, waiting->index)) return true;
        waiting = waiting->next;
        work(s, 50 + trial->steps);
    }
    return true;
}

bool succeeds(Position *s, Value payment, Value actor) {
    int mark = scratch_count;
    bool is_paid = can_pay(s, payment, actor);
    release(mark, 0, 0);
    return is_paid;
}
