// Monte Carlo tree search over what one seat knows.

typedef struct {
    Value seat, offered, visits;
    double total;
} Node;

// By a hash of its parent and its answer.
static Map tree = {.is_lasting = true};

static Node *child_of(const Node *parent, Hash answer, Value seat) {
    Value *found = filed(&tree, mixed(mixed(0, (uintptr_t)parent), answer));
    if (!*found) {
        Node *new = noted(sizeof *new);
        *new = (Node){seat};
        *found = (Value)(uintptr_t)new;
    }
    return (Node *)(uintptr_t)*found;
}

static double rough_log(Value count) {
    int doublings = 63 - __builtin_clzll(count);
    return 0.7 * (doublings + (double)count / ((Value)1 << doublings) - 1);
}

typedef struct {
    Node root, **path;
    int length;
    Value moves;
    double stakes;
    Chance *chance;
    const Evaluator **judges;
} Playout;

static void descend(Playout *run, Position *s) {
    Node *node = &run->root;
    while (result_in(run->judges[0], s) == NO_RESULT && (node == &run->root || node->visits)) {
        Value count = length(s->options), untried = 0, index = 0;
        Node **children = allocate(count);
        FOR_EACH(option, s->options) {
            children[at_] = child_of(node, node == &run->root ? (Hash)at_ : mixed(s->player, hash_of(option)), s->player);
            children[at_]->offered++;
            untried += !children[at_]->visits;
        }
        if (untried) {
            for (Value wanted = below(run->chance, untried); children[index]->visits || wanted--;) index++;
        } else {
            double best = -__builtin_inf();
            for (Value each = 0; each < count; each++) {
                const Node *child = children[each];
                double hope = child->total / child->visits / run->stakes + __builtin_sqrt(rough_log(child->offered) / child->visits);
                if (hope > best) best = hope, index = each;
            }
        }
        run->path[run->length++] = node = children[checked(index, count)];
        choose(s, index);
    }
}

// False after a fault.
static bool play_once(Playout *run, Position *s, double *rewards) {
    Guard trying;
    guard(&trying);
    if (SET_JUMP(trying.jump)) return false;
    descend(run, s);
    Value moves = 0;
    for (; moves < 50 && result_in(run->judges[0], s) == NO_RESULT; moves++) choose(s, below(run->chance, length(s->options)));
    run->moves += moves;
    for (Value seat = 0; seat < s->players; seat++) {
        double worth = evaluate(run->judges[seat], s);
        rewards[seat] = result_in(run->judges[seat], s) == NO_RESULT ? worth / (__builtin_fabs(worth) + 200) : worth / WIN / 2;
    }
    unguard(&trying);
    return true;
}

static const Evaluator **judges_of(Position *s) {
    const Evaluator **judges = noted(s->players * sizeof *judges);
    for (Value seat = 0; seat < s->players; seat++) judges[seat] = evaluator(s, seat);
    return judges;
}

static Value most_promising(Position *sample, Chance *chance) {
    enum { MOST_MOVES = 8000, MOVES_A_DEAL = 20, MOST_PLAYOUTS = 1000 };
    bool has_secrets = game.has_secrets || game.has_hidden_fields;
    // Each playout goes at most one answer deeper than those before.
    Playout run = {{sample->player}, noted((MOST_PLAYOUTS + 1) * sizeof(Node *)), .stakes = 1, .chance = chance, .judges = judges_of(sample)};
    clear(&tree);
    for (int playout = 0; playout < MOST_PLAYOUTS && run.moves <= MOST_MOVES; playout++) {
        collect_if_due();
        int mark = scratch_count;
        Position *s = has_secrets ? sample_of(sample, sample->player, chance, false) : scratch_copy(sample);
        double rewards[MOST_SEATS];
        run.length = 0;
        if (!play_once(&run, reseeded(s, next_random(chance)), rewards)) memset(rewards, 0, sizeof rewards);
        for (Value seat = 0; seat < s->players; seat++)
            if (rewards[seat] > run.stakes) run.stakes = rewards[seat];
        for (int at = 0; at < run.length; at++) run.path[at]->visits++, run.path[at]->total += rewards[run.path[at]->seat];
        run.moves += run.length + has_secrets * MOVES_A_DEAL;
        release(mark, 0, 0);
    }
    Value best = 0;
    for (Value index = 1; index < length(sample->options); index++) {
        const Node *one = child_of(&run.root, index, 0), *other = child_of(&run.root, best, 0);
        if (one->visits > other->visits || (one->visits == other->visits && one->total > other->total)) best = index;
    }
    return best;
}
