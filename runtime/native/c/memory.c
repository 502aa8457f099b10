// Lists live in an arena, which is collected only between steps, when every list is held by some position.
// So no other code has to tell the collector anything.

#define MOST_BYTES ((size_t)256 << 20)
#ifdef __SANITIZE_ADDRESS__
// Each list gets a block of its own, which is freed at the next step, so that the sanitizer sees every
// misuse.
#define CHUNK_BYTES 0
#define STACK_BYTES (1 << 20)
#else
#define CHUNK_BYTES (256 << 10)
#define STACK_BYTES (96 << 10)
#endif

typedef struct Chunk {
    struct Chunk *earlier;
    size_t bytes;
    Value words[];
} Chunk;

static Chunk *chunks, *spare_chunk;
static char *free_from, *free_to;
// The bytes in chunks that are full, and how many may be used in all before the next collection.
static size_t used_bytes, allowed_bytes;

static Position ring = {.previous = &ring, .next = &ring}, *spare_positions;
static size_t position_count, spare_count;
// Positions that C made for its own use. A fault or `give_up` frees those made since its guard.
static Position **scratch;
static int scratch_count, scratch_room;

static Guard *catching, *entered;
uintptr_t stack_floor;

static void *needed(void *memory) {
    if (!memory) give_up();
    return memory;
}

static size_t arena_bytes(void) { return used_bytes + (chunks ? free_from - (char *)chunks->words : 0); }

static void use_chunk(Chunk *chunk) {
    chunk->earlier = chunks;
    chunks = chunk;
    free_from = (char *)chunk->words;
    free_to = free_from + chunk->bytes;
}

static __attribute__((noinline)) void add_chunk(size_t bytes) {
    size_t used = arena_bytes();
    if (used + bytes > allowed_bytes + MOST_BYTES) give_up();
    bytes = most(bytes, CHUNK_BYTES);
    Chunk *chunk = needed(malloc(sizeof(Chunk) + bytes));
    chunk->bytes = bytes;
    used_bytes = used;
    use_chunk(chunk);
}

static inline void *allocate(size_t words) {
    size_t bytes = words * sizeof(Value);
    if (!CHUNK_BYTES || (size_t)(free_to - free_from) < bytes) add_chunk(bytes);
    free_from += bytes;
    return free_from - bytes;
}

static void *zeroed(size_t words) { return memset(allocate(words), 0, words * sizeof(Value)); }

List *new_list(Value length) {
    List *list = allocate(1 + checked(length, 1 << 24));
    *list = (List){.length = length};
    return list;
}

// Cheney's algorithm. A list that has moved holds its new address.
static inline void forward(Value *value) {
    if (!is_list(*value) || *value == EMPTY) return;
    List *old = untagged(*value);
    if (old->flags & IS_PERMANENT) return;
    if (!(old->flags & IS_MOVED)) {
        List *moved = (List *)free_from;
        *moved = (List){.length = old->length, .flags = old->flags};
        memcpy(moved->items, old->items, old->length * sizeof(Value));
        free_from += (1 + old->length) * sizeof(Value);
        *value = tagged(moved);
        if (old->length) old->flags |= IS_MOVED, old->items[0] = *value;
    } else {
        *value = old->items[0];
    }
}

static void collect(void) {
    size_t used = arena_bytes(),
           roots = (offsetof(Position, held) - offsetof(Position, frames)) / sizeof(Value) + game.held;
    // An empty list has no room for its new address, so each of its holders may get one of its own.
    size_t bytes = 2 * used + position_count * roots * sizeof(Value);
    if (!spare_chunk || spare_chunk->bytes < bytes) {
        free(spare_chunk);
        bytes += bytes / 4;
        spare_chunk = malloc(sizeof(Chunk) + bytes);
        if (!spare_chunk) return;
        spare_chunk->bytes = bytes;
    }
    Chunk *old = chunks;
    chunks = 0, used_bytes = 0;
    use_chunk(spare_chunk);
    spare_chunk = 0;
    for (Position *s = ring.next; s != &ring; s = s->next) {
        Value *root = (Value *)((char *)s + offsetof(Position, frames));
        for (size_t at = 0; at < roots; at++) forward(root + at);
        s->jumbles = 0;
    }
    for (char *next = (char *)chunks->words; next < free_from;) {
        List *list = (List *)next;
        for (int at = 0; at < list->length; at++) forward(list->items + at);
        next += (1 + list->length) * sizeof(Value);
    }
    while (old) {
        Chunk *earlier = old->earlier;
        if (earlier || !CHUNK_BYTES) free(old);
        else spare_chunk = old;
        old = earlier;
    }
    // In proportion to the work just done, so that collecting takes a fixed share of the time.
    allowed_bytes =
        CHUNK_BYTES ? 2 * CHUNK_BYTES + 4 * arena_bytes() + 6 * position_count * roots * sizeof(Value) : 0;
}

static Position *new_position(void) {
    Position *s = spare_positions;
    if (s) spare_positions = s->next, spare_count--;
    else s = needed(malloc(game.position_bytes));
    s->previous = &ring, s->next = ring.next, s->scratch_at = -1;
    ring.next = ring.next->previous = s;
    position_count++;
    return s;
}

static void free_position(Position *s) {
    s->previous->next = s->next;
    s->next->previous = s->previous;
    position_count--;
    if (s->scratch_at >= 0) scratch[s->scratch_at] = 0;
    if (spare_count * game.position_bytes >= 64 * CHUNK_BYTES) return free(s);
    s->next = spare_positions;
    spare_positions = s, spare_count++;
}

static Position *taking(Position *s, const Position *other) {
    size_t from = offsetof(Position, topology);
    memcpy((char *)s + from, (const char *)other + from, game.position_bytes - from);
    s->jumbles = 0, s->is_broken = false;
    s->ending = s->steps = s->unasked = 0;
    return s;
}

static Position *scratch_copy(const Position *other) {
    if (scratch_count == scratch_room) {
        if ((size_t)scratch_count * game.position_bytes > 4 * MOST_BYTES) give_up();
        scratch = needed(realloc(scratch, (2 * scratch_room + 64) * sizeof *scratch));
        scratch_room = 2 * scratch_room + 64;
    }
    Position *s = new_position();
    scratch[s->scratch_at = scratch_count++] = s;
    return taking(s, other);
}

// Frees the scratch positions made since `mark`, but for those that are `kept`.
static void release(int mark, Position **kept, int kept_count) {
    int count = mark;
    for (int at = mark; at < scratch_count; at++) {
        Position *s = scratch[at];
        bool is_kept = false;
        for (int each = 0; each < kept_count; each++) is_kept |= kept[each] == s;
        if (s && is_kept) scratch[s->scratch_at = count++] = s;
        else if (s) free_position(s);
    }
    scratch_count = count;
}

void guard(Guard *new) {
    new->outer = catching, new->scratch = scratch_count;
    catching = new;
}

void unguard(Guard *old) { catching = old->outer; }

void give_up(void) {
    release(entered->scratch, 0, 0);
    LONG_JUMP(entered->jump, 1);
}

void fault(void) {
    Guard *inner = catching;
    if (!inner) give_up();
    catching = inner->outer;
    release(inner->scratch, 0, 0);
    LONG_JUMP(inner->jump, 1);
}
