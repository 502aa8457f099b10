// Fields by their number, for the code that is the same in every game.

// Its fields have their starting values, which are permanent, so it is not in the ring.
static Position *fresh;

static inline const Slot *slot_of(Value field) { return AS(Slot, OF(slots, field)); }

// `at` counts from the slot's first owner.
static inline Value read_slot(Position *s, const Slot *slot, Value at) {
    switch (slot->width) {
    case 1: return FIELD(int8_t, slot->offset)[at];
    case 4: return FIELD(int32_t, slot->offset)[at];
    default: return FIELD(Value, slot->offset)[at];
    }
}

static inline void write_slot(Position *s, const Slot *slot, Value at, Value value) {
    switch (slot->width) {
    case 1: FIELD(int8_t, slot->offset)[at] = value; break;
    case 4: FIELD(int32_t, slot->offset)[at] = value; break;
    default: FIELD(Value, slot->offset)[at] = value;
    }
}

static inline Value read_field(Position *s, Value field, Value owner) {
    const Slot *slot = slot_of(field);
    return read_slot(s, slot, slot->start < 0 ? 0 : checked(owner - slot->start, slot->count));
}

// The slot is a copy, so that the C compiler can move the test of its width out of the loop.
Value stored(Position *s, int field) {
    const Slot slot = *slot_of(field);
    if (slot.start < 0) return read_slot(s, &slot, 0);
    List *values = new_list(slot.start + slot.count);
    memcpy(values->items, untagged(slot.first_values)->items, slot.start * sizeof(Value));
    for (Value at = 0; at < slot.count; at++) values->items[slot.start + at] = read_slot(s, &slot, at);
    return tagged(values);
}

void restore(Position *s, int field, Value values) {
    const Slot slot = *slot_of(field);
    if (slot.start < 0) return write_slot(s, &slot, 0, values);
    if (length(values) < slot.start + slot.count) give_up();
    const Value *own = untagged(values)->items + slot.start;
    for (Value at = 0; at < slot.count; at++) write_slot(s, &slot, at, own[at]);
}

void reset(Position *s, int field) {
    const Slot *slot = slot_of(field);
    memcpy((char *)s->held + slot->offset, (char *)fresh->held + slot->offset, slot->count * slot->width);
}

static inline Value controller(Position *s, Value thing) { return read_field(s, game.controller, thing); }

// The player who makes a thing's choices.
static Value chooser_of(Position *s, Value thing) {
    return controller(s, thing) ?: read_field(s, game.team, 0);
}

static Value rule_for(Position *s, Value rule, Value thing) { return call(s, rule, RECORD(thing)); }

static Value listed_by(Position *s, Value rule, Value otherwise) {
    return rule ? call(s, rule, EMPTY) : otherwise;
}

static Value score_of(Position *s, Value seat) {
    return game.score_rule ? rule_for(s, game.score_rule, seat) : read_field(s, game.score, seat);
}
