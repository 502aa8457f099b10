// Hashing, and a table by hash. Two scalars never share a hash; two lists are taken not to.

typedef uint64_t Hash;

static inline Hash mixed(Hash so_far, Hash more) {
    Hash x = (so_far ^ more) + 0x9E3779B97F4A7C15;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

static Hash hash_of_list(const List *list) {
    check_stack();
    Hash hash = mixed(LIST_TAG, list->length);
    FOR(item, list) hash = mixed(hash, is_list(item) ? hash_of_list(untagged(item)) : (Hash)item);
    return hash;
}

static inline Hash hash_of(Value value) {
    return is_list(value) ? hash_of_list(untagged(value)) : mixed(0, value);
}

typedef struct {
    Hash key;
    Value value;
} Cell;

// It lies in the arena, and so is good for one step, unless it `is_lasting`.
typedef struct {
    Cell *cells;
    size_t room, count;
    bool is_lasting;
} Map;

static inline Cell *cell_for(const Map *map, Hash key) {
    size_t at = key & (map->room - 1);
    while (map->cells[at].key && map->cells[at].key != key) at = (at + 1) & (map->room - 1);
    return map->cells + at;
}

static inline Value look_up(const Map *map, Hash key) { return map->count ? cell_for(map, key)->value : 0; }

// Where the key's value is, which starts as 0. It moves when the next key is added.
static Value *filed(Map *map, Hash key) {
    if (2 * map->count >= map->room) {
        Map old = *map;
        size_t room = most(32, 4 * old.room);
        map->cells = map->is_lasting ? needed(calloc(room, sizeof(Cell))) : zeroed(2 * room);
        map->room = room;
        for (size_t at = 0; at < old.room; at++)
            if (old.cells[at].key) *cell_for(map, old.cells[at].key) = old.cells[at];
        if (map->is_lasting) free(old.cells);
    }
    Cell *cell = cell_for(map, key);
    map->count += !cell->key;
    cell->key = key;
    return &cell->value;
}

static void clear(Map *map) {
    free(map->cells);
    *map = (Map){.is_lasting = true};
}

// An array that outlives a step, with room for one more than `count`.
#define MAKE_ROOM(array, count, room) \
    do if ((count) >= (room)) { \
        array = needed(realloc(array, (2 * (count) + 64) * sizeof *(array))); \
        room = 2 * (count) + 64; \
    } while (0)

typedef struct {
    Map others;
    // A bit for each thing and space, which is what most sets hold.
    uint64_t things[];
} Set;

void add_to_set(Value address, Value item) {
    Set *set = (Set *)(uintptr_t)address;
    if (is_a(item, 0, SIZE)) set->things[item >> 6] |= (uint64_t)1 << (item & 63);
    else *filed(&set->others, hash_of(item)) = 1;
}

bool is_in_set(Value item, Value address) {
    const Set *set = (Set *)(uintptr_t)address;
    return is_a(item, 0, SIZE) ? set->things[item >> 6] >> (item & 63) & 1
                               : look_up(&set->others, hash_of(item));
}

Value set_of(Value items) {
    Value set = (Value)(uintptr_t)zeroed(sizeof(Set) / sizeof(Value) + SIZE / 64 + 1);
    FOR_EACH(item, items) add_to_set(set, item);
    return set;
}

// `table` is a constant list of keys with their values.
Value entry(Value table, Value key) {
    static Map rows = {.is_lasting = true};
    if (!look_up(&rows, mixed(0, table))) {
        FOR_EACH(row, table) *filed(&rows, mixed(table, hash_of(at(row, 0)))) = row;
        *filed(&rows, mixed(0, table)) = 1;
    }
    return at(need(look_up(&rows, mixed(table, hash_of(key)))), 1);
}
