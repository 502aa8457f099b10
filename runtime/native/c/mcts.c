// Monte Carlo tree search over what one seat knows.

typedef struct Node {
    Value seat, offered, visits, option_count;
    double total;
    struct Node **options;
    const double *proven;
} Node;

typedef struct {
    Node root, **path;
    int length;
    Value moves;
    double stakes;
    bool has_secrets;
    Chance *chance;
    const Evaluator **judges;
} Search;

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

static double certain_reward(const Node *node) { return node->proven ? node->proven[node->seat] : 0; }

static bool is_certain(const Search *search, const Position *s) {
    return !search->has_secrets && !s->is_seeded;
}

static double rough_log(Value count) {
    int doublings = 63 - __builtin_clzll(count);
    return 0.7 * (doublings + (double)count / ((Value)1 << doublings) - 1);
}

static double hope(const Search *search, const Node *node) {
    if (node->proven) return certain_reward(node) / search->stakes;
    return node->total / node->visits / search->stakes +
           __builtin_sqrt(rough_log(node->offered) / node->visits);
}

static Node **children_of(Search *search, Node *node, Position *s) {
    Value count = length(s->options);
    if (node->options && is_certain(search, s)) return node->options + checked(node->option_count - count, 1);
    Node **children = is_certain(search, s) ? noted(count * sizeof *children) : allocate(count);
    FOR_EACH(option, s->options)
        children[at_] =
            child_of(node, node == &search->root ? (Hash)at_ : mixed(s->player, hash_of(option)), s->player);
    if (is_certain(search, s)) node->options = children, node->option_count = count;
    return children;
}

static Node *descend(Search *search, Position *s) {
    Node *node = &search->root;
    while (!node->proven && result_in(search->judges[0], s) == NO_RESULT &&
           (node == &search->root || node->visits)) {
        Node **children = children_of(search, node, s);
        Value count = length(s->options), untried = 0, index = 0;
        for (Value each = 0; each < count; each++)
            children[each]->offered++, untried += !children[each]->visits;
        if (untried) {
            for (Value wanted = below(search->chance, untried); children[index]->visits || wanted--;) index++;
        } else {
            double best = -__builtin_inf();
            for (Value each = 0; each < count; each++) {
                double own = hope(search, children[each]);
                if (own > best) best = own, index = each;
            }
        }
        search->path[search->length++] = node = children[checked(index, count)];
        choose(s, index);
    }
    return node;
}

static const double *play_on(Search *search, Position *s, Node *leaf, double *rewards) {
    if (result_in(search->judges[0], s) == NO_RESULT)
        search->moves += play_out(s, next_random(search->chance), 50);
    else if (is_certain(search, s)) rewards = noted(s->players * sizeof *rewards);
    bool is_proven = is_certain(search, s);
    for (Value seat = 0; seat < s->players; seat++) {
        double worth = evaluate(search->judges[seat], s);
        rewards[seat] = result_in(search->judges[seat], s) == NO_RESULT
                            ? worth / (__builtin_fabs(worth) + 200)
                            : worth / WIN / 2;
    }
    if (is_proven) leaf->proven = rewards;
    return rewards;
}

static const double *rewards_of_one(Search *search, Position *s, double *rewards) {
    Guard trying;
    guard(&trying);
    if (SET_JUMP(trying.jump)) return memset(rewards, 0, s->players * sizeof *rewards);
    Node *leaf = descend(search, s);
    const double *found = leaf->proven ?: play_on(search, s, leaf, rewards);
    unguard(&trying);
    return found;
}

static void prove(Node *node) {
    const Node *best = 0;
    Value known = 0;
    for (Value each = 0; each < node->option_count; each++) {
        const Node *child = node->options[each];
        known += !!child->proven;
        if (child->proven && (!best || certain_reward(child) > certain_reward(best))) best = child;
    }
    if (best && (certain_reward(best) > 0 || known == node->option_count)) node->proven = best->proven;
}

static void play_once(Search *search, Position *sample) {
    enum { MOVES_A_DEAL = 20 };
    collect_if_due();
    int mark = scratch_count;
    Position *s =
        search->has_secrets ? sample_of(sample, sample->player, search->chance, false) : scratch_copy(sample);
    double room[MOST_SEATS];
    search->path[0] = &search->root, search->length = 1;
    const double *rewards = rewards_of_one(search, reseeded(s, next_random(search->chance)), room);
    for (Value seat = 0; seat < s->players; seat++)
        if (rewards[seat] > search->stakes) search->stakes = rewards[seat];
    for (int at = search->length - 1; at >= 0; at--) {
        Node *node = search->path[at];
        node->visits++, node->total += rewards[node->seat];
        if (search->path[search->length - 1]->proven && !node->proven) prove(node);
    }
    search->moves += search->length - 1 + search->has_secrets * MOVES_A_DEAL;
    release(mark, 0, 0);
}

static const Evaluator **judges_of(Position *s) {
    const Evaluator **judges = noted(s->players * sizeof *judges);
    for (Value seat = 0; seat < s->players; seat++) judges[seat] = evaluator(s, seat);
    return judges;
}

static bool is_better(const Node *one, const Node *other) {
    if (certain_reward(one) != certain_reward(other)) return certain_reward(one) > certain_reward(other);
    return one->visits != other->visits ? one->visits > other->visits : one->total > other->total;
}

static Value most_promising(Position *sample, Chance *chance, Value playouts) {
    enum { MOVES_A_PLAYOUT = 8 };
    // Each playout goes at most one answer deeper than those before.
    Search search = {{sample->player}, noted((playouts + 2) * sizeof(Node *)), .stakes = 1, .chance = chance};
    search.has_secrets = game.has_secrets || game.has_hidden_fields, search.judges = judges_of(sample);
    clear(&tree);
    for (Value each = 0; each < playouts && !search.root.proven && search.moves <= playouts * MOVES_A_PLAYOUT;
         each++)
        play_once(&search, sample);
    Value best = 0;
    for (Value index = 1; index < length(sample->options); index++)
        if (is_better(child_of(&search.root, index, 0), child_of(&search.root, best, 0))) best = index;
    return best;
}
