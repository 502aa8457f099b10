// The generator and shuffle of `chance.py`.

static inline uint32_t next_random(Chance *chance) {
    uint32_t b = chance->b, c = chance->c, drawn = chance->a + b + chance->counter++;
    chance->a = b ^ (b >> 9);
    chance->b = c + (c << 3);
    chance->c = (c << 21 | c >> 11) + drawn;
    return drawn;
}

static inline __attribute__((always_inline)) Value below(Chance *chance, Value count) {
    const uint64_t span = (uint64_t)1 << 32;
    if (count < 1) give_up();
    if ((uint64_t)count <= span) {
        uint32_t drawn = next_random(chance);
        while (drawn + (uint64_t)count > span && drawn >= span - span % count) drawn = next_random(chance);
        return (uint64_t)count == span ? drawn : drawn % (uint32_t)count;
    }
    for (uint64_t spare = -(uint64_t)count % count;;) {
        uint64_t high = next_random(chance), drawn = high << 32 | next_random(chance);
        if (drawn <= ~spare) return drawn % count;
    }
}

static void shuffle_in_place(Chance *chance, Value *items, Value count) {
    for (Value last = count - 1; last > 0; last--) {
        Value other = below(chance, last + 1), was = items[last];
        items[last] = items[other], items[other] = was;
    }
}

static inline Chance *generator(Position *s) {
    if (!s->is_seeded) {
        s->chance = (Chance){0, (uint32_t)s->seed, s->seed >> 32, 1};
        for (int round = 0; round < 12; round++) next_random(&s->chance);
        s->is_seeded = true;
    }
    return &s->chance;
}

static Position *reseeded(Position *s, uint64_t seed) {
    s->seed = seed, s->is_seeded = false;
    return s;
}

static Value in_any_order(Position *s, Value items) {
    List *list = copy_of(items);
    shuffle_in_place(generator(s), list->items, list->length);
    return tagged(list);
}
