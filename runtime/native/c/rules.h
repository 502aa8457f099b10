// What generated C is written in. Each function does what its namesake in the Python runtime does.
//
// Whoever includes this first defines SIZE, FIRST_SPACE, PLACES, FIRST_SEAT and PLACE_AT for the game.
// Every index and every list is checked. Where C can't be sure of doing as Python does, it calls `give_up`,
// and Python does the whole step instead.

#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>

#define INLINE static inline __attribute__((unused))
#define EXITS __attribute__((noreturn, cold))

// A number, thing or truth is itself. A text has bit 61 and its number; a list or record bit 62 and its
// address.
typedef int64_t Value;
#define TEXT_TAG ((Value)1 << 61)
#define LIST_TAG ((Value)1 << 62)
// As in `limits.py`.
#define MOST_NUMBER 9007199254740991
#define MOST_LIST 25000
#define MOST_DICE 1000
#define MOST_OPTIONS 10000
#define DECLINED (MOST_NUMBER + 1)
#define EVERYONE (-1)
// Well short of the true limits, so that only Python has to count exactly.
#define MOST_STEPS 500000
#define MOST_NESTED 40

enum { IS_RECORD = 1, IS_PERMANENT = 2, IS_MOVED = 4 };

// Never changed once shared, but for `room`. Only `append` uses that.
typedef struct {
    int32_t length;
    uint32_t flags : 3, room : 29;
    Value items[];
} List;

typedef struct {
    uint32_t a, b, c, counter;
} Chance;

// The tables of `Topology` that have a row for each space; and in WHOLE, its plain lists.
enum { NEIGHBOURS, SIDES, NEXT, RAYS, EDGES_OF, ENDS, CORNERS_OF, WHOLE, TABLES };
enum { SPACES, EDGES, CORNERS, GROWING };

typedef struct {
    Value scenario, columns, rows;
    // 0 until asked for.
    Value tables[];
} Topology;

typedef struct Position {
    // Every position is in one ring, where the collector finds it.
    struct Position *previous, *next;
    int scratch_at;
    // A copy takes everything from here on.
    Topology *topology;
    const struct Choice *choice;
    Value *jumbles;
    uint64_t seed;
    Chance chance;
    bool is_seeded, is_broken, for_team, asks_forced_choices;
    Value player, players, steps, depth, ending, mixes, unasked;
    // The collector looks from here to the last field that may hold a list.
    Value frames, options, details, answer, result, picks, seats, variants, ended;
    // The contents of each place, and then the game's fields.
    Value held[];
} Position;

// Takes a routine's arguments, or a frame of it.
typedef Value (*Entry)(Position *, const List *);

typedef struct Guard {
    jmp_buf jump;
    struct Guard *outer;
    int scratch;
} Guard;

#ifdef _WIN32
#define SET_JUMP setjmp
#define LONG_JUMP longjmp
#else
#define SET_JUMP _setjmp
#define LONG_JUMP _longjmp
#endif

#pragma GCC visibility push(hidden)

extern Value EMPTY;
extern uintptr_t stack_floor;
extern const Value *first_copies, *columns, *rows, *play_areas;

// A `RuleFault`. Outside any guard it gives up, so that Python words the message.
EXITS void fault(void);
EXITS void give_up(void);
void guard(Guard *);
void unguard(Guard *);

List *new_list(Value length);
Value list_of(int length, const Value *), record_of(int length, const Value *), grown(List *, Value item);
bool equal_lists(Value, Value), some(Value), is_in_set(Value item, Value set);
Value sum(Value), lowest(Value), highest(Value), join(Value, Value), flatten(Value), take(Value, Value count);
Value numbers(Position *, Value from, Value to), repeated(Position *, Value count, Value);
Value without(Value, Value), without_one(Value, Value), without_like(Value, Value), reversed(Value);
Value present(Value), unique(Value), sorted(Value), replaced(Value, Value position, Value item);
Value counted_down(Value), occurrences(Value, Value item), position(Value item, Value), one_or_none(Value);
Value with_lowest(Value, Value ranks), ordered(Value, Value ranks),
    narrow_all(Value, Value start, Value count);
Value set_of(Value), entry(Value table, Value key), capped_within(Position *, Value, Value depth);
Value unshared(Value), new_copy(Value);
void add_to_set(Value set, Value item);

Value random_number(Position *, Value from, Value to), random_item(Position *, Value, bool are_numbers);
Value roll(Position *, Value count, Value faces, bool are_numbers),
    shuffled(Position *, Value, bool are_numbers);
void shuffle(Position *, Value pile), put(Position *, Value thing, Value place, bool on_top);
void put_all(Position *, Value, Value place, bool on_top), pass_along(Position *, Value piles);
void sink(Position *, Value pile, Value count, Value position), clear_table(Position *),
    lay_out(Position *, Value);
Value table_layout(Position *), last_space(Position *, Value thing);
void reveal(Position *, Value, Value seats), blur(Position *, Value, Value place);
void lose_track(Position *, Value pile, Value chooser),
    pick(Position *, Value answer, Value earlier, Value chooser);
Value knows(Position *, Value seat, Value thing), as_seen_by(Position *, Value, Value chooser);
Value keepers(Position *, Value owner), distinct(Position *, Value, Value chooser);
Value stored(Position *, int field);
void restore(Position *, int field, Value), reset(Position *, int field);

void use_board(Position *, Value scenario);
Value table_row(Position *, int table, Value space),
    survey(Position *, const char *what, Value, Value, Value, Value);
Value distance(Position *, Value, Value), nearest(Position *, Value, Value),
    space_at(Position *, Value, Value);
Value within(Position *, Value reach, Value centre), marked(Position *, Value, Value, Value, Value);
Value completions(Position *, Value arguments);

bool must_ask(Position *, Value options), succeeds(Position *, Value payment, Value actor);
void ask(Position *, Value choice, Value chooser, Value options, Value details);
Value suspend(Position *, Value routine, Value arguments, bool cleans_up);
Value carry_out(Position *, Value effect, Value actor);

#pragma GCC visibility pop

INLINE bool is_list(Value value) { return value >> 61 == 2; }
INLINE Value tagged(const List *list) { return (Value)(uintptr_t)list + LIST_TAG; }
INLINE List *untagged(Value value) { return (List *)(uintptr_t)(value - LIST_TAG); }
INLINE List *as_list(Value value) {
    if (!is_list(value)) give_up();
    return untagged(value);
}
INLINE Value length(Value list) { return as_list(list)->length; }
INLINE Value checked(Value index, Value count) {
    if ((uint64_t)index >= (uint64_t)count) give_up();
    return index;
}
INLINE Value indexed(const List *list, Value index) { return list->items[checked(index, list->length)]; }
INLINE Value at(Value list, Value index) { return indexed(as_list(list), index); }
INLINE bool equal(Value one, Value other) { return one == other || equal_lists(one, other); }
INLINE void check_stack(void) {
    if ((uintptr_t)__builtin_frame_address(0) < stack_floor) give_up();
}

// Python's numbers grow freely until `bounded` looks at them. Ours must stay clear of the tags.
INLINE Value modest(Value number) {
    checked(number + ((Value)1 << 56), (Value)1 << 57);
    return number;
}
INLINE Value multiply(Value a, Value b) {
    Value c;
    if (__builtin_mul_overflow(a, b, &c)) give_up();
    return modest(c);
}
INLINE Value modulo(Value a, Value b) {
    if (!b) fault();
    Value c = a % b;
    return c && (c ^ b) < 0 ? c + b : c;
}
INLINE Value divide(Value a, Value b) {
    Value rest = modulo(a, b);
    return (a - rest) / b;
}
INLINE Value absolute(Value a) { return a < 0 ? -a : a; }
INLINE Value least(Value a, Value b) { return a < b ? a : b; }
INLINE Value most(Value a, Value b) { return a > b ? a : b; }
INLINE Value bounded(Value a) {
    if (a < -MOST_NUMBER || a > MOST_NUMBER) fault();
    return a;
}
INLINE Value bit(Value seat) { return (Value)1 << checked(seat, 61); }

INLINE Value need(Value thing) {
    if (!thing) fault();
    return thing;
}
INLINE bool is_a(Value thing, Value start, Value count) {
    return (uint64_t)(thing - start) < (uint64_t)count;
}
INLINE Value narrow(Value thing, Value start, Value count) {
    if (thing && !is_a(thing, start, count)) fault();
    return thing;
}
INLINE Value first_copy(Value thing) { return first_copies[checked(thing, SIZE)]; }

INLINE Value thing_at(Value list, Value position) {
    return is_a(position, 1, length(list)) ? untagged(list)->items[position - 1] : 0;
}
INLINE Value last(Value list) { return thing_at(list, length(list)); }
INLINE Value item(Value list, Value position) {
    if (!is_a(position, 1, length(list))) fault();
    return at(list, position - 1);
}
INLINE Value append(Value value, Value item) {
    List *list = as_list(value);
    if (list->length >= (int32_t)list->room) return grown(list, item);
    list->items[list->length++] = item;
    return value;
}

INLINE void work(Position *s, Value steps) {
    if ((s->steps += steps) > MOST_STEPS) give_up();
}
INLINE void enter(Position *s) {
    if (++s->depth > MOST_NESTED) give_up();
    work(s, 1);
}
INLINE Value counted(Position *s, Value list, Value each) {
    work(s, length(list) * each);
    return list;
}
INLINE Value weighed(Position *s, Value list, uint32_t in_a_step) {
    work(s, ((uint32_t)length(list) + in_a_step / 2) / in_a_step);
    return list;
}
INLINE Value capped(Position *s, Value list) {
    if (length(list) > MOST_LIST) fault();
    work(s, (uint32_t)length(list) / 512);
    return list;
}

#define FIELD(type, offset) ((type *)((char *)s->held + (offset)))
INLINE Value place_of(Position *s, Value thing) {
    return checked(thing, SIZE) < FIRST_SPACE ? FIELD(int32_t, PLACE_AT)[thing] : 0;
}
INLINE Value space_of(Position *s, Value thing) {
    Value place = checked(thing, SIZE) < FIRST_SPACE ? FIELD(int32_t, PLACE_AT)[thing] : thing;
    return place < SIZE ? place : 0;
}
INLINE Value where(Position *s, Value thing) { return space_of(s, thing) ?: last_space(s, thing); }
INLINE Value contents(Position *s, Value place) {
    return checked(place, PLACES) < FIRST_SPACE ? EMPTY : s->held[place - FIRST_SPACE];
}
INLINE Value row_of(Position *s, int table, Value space) {
    return s->topology->tables[table * SIZE + checked(space, SIZE)] ?: table_row(s, table, space);
}
INLINE Value player(Position *s, Value number) {
    if (!is_a(number, 1, s->players)) fault();
    return FIRST_SEAT + number - 1;
}
INLINE Value player_after(Position *s, Value seat) {
    return seat < FIRST_SEAT ? 0 : seat + 1 < FIRST_SEAT + s->players ? seat + 1 : FIRST_SEAT;
}
INLINE bool is_choosing(Position *s, Value seat) { return s->choice && FIRST_SEAT + s->player == seat; }

// Queries. Each declares its `item`, and may hold others.
#define FOR(item, list) for (Value at_ = 0, item; at_ < (list)->length && (item = (list)->items[at_], 1); at_++)
#define ANY(item, source, test) ({ List *from_ = as_list(source); Value found_ = 0; \
    FOR(item, from_) if (test) { found_ = 1; break; } found_; })
#define EACH(item, source, value) ({ List *from_ = as_list(source), *to_ = new_list(from_->length); \
    FOR(item, from_) { Value new_ = value; to_->items[at_] = new_; } tagged(to_); })
#define WHERE(item, source, test) ({ List *from_ = as_list(source), *to_ = new_list(from_->length); int kept_ = 0; \
    FOR(item, from_) if (test) to_->items[kept_++] = item; to_->length = kept_; tagged(to_); })
#define ORDERED(item, source, rank) ({ Value all_ = source; ordered(all_, EACH(item, all_, rank)); })
#define WITH_LOWEST(item, source, rank) ({ Value all_ = source; length(all_) < 2 ? all_ : with_lowest(all_, EACH(item, all_, rank)); })
#define WITH_HIGHEST(item, source, rank) WITH_LOWEST(item, source, -(rank))
#define IF_POSSIBLE(list) ({ Guard guard_; Value depth_ = s->depth, got_; guard(&guard_); \
    if (SET_JUMP(guard_.jump)) { s->depth = depth_; got_ = EMPTY; } else { got_ = list; unguard(&guard_); } got_; })
