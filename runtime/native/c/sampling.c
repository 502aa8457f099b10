// Deals afresh what one seat can't know: see `sampling.py`. Hidden fields with no pools are left to Python.

// By thing: the one that takes its place, or 0 if whatever points at it is to stay as it is.
typedef const Value *Successors;

static Value renamed(Successors, Value shape, Value value);

static bool has_any(Successors successors, Value things) {
    return ANY(thing, things, is_a(thing, 0, SIZE) && successors[thing]);
}

static Value each_renamed(Successors successors, Value shapes, Value values) {
    List *new = copy_of(values);
    FOR_EACH(shape, shapes)
        if (at_ < new->length && shape && some(new->items[at_]))
            new->items[at_] = renamed(successors, shape, new->items[at_]);
    return tagged(new);
}

static Value frame_shapes(Value routine) { return OF(frame_shapes, routine - TEXT_TAG); }

static Value renamed(Successors successors, Value shape, Value value) {
    check_stack();
    if (shape == THING_SHAPE) return is_a(value, 0, SIZE) && successors[value] ? successors[value] : value;
    if (shape == EFFECT_SHAPE && some(at(value, 0))) {
        Value shapes = frame_shapes(at(value, 0));
        return RECORD(at(value, 0), each_renamed(successors, slice(shapes, 1, length(shapes)), at(value, 1)));
    }
    if (!is_list(shape)) return value;
    if (untagged(shape)->flags & IS_RECORD) return each_renamed(successors, shape, value);
    if (at(shape, 0) == THING_SHAPE && !has_any(successors, value)) return value;
    return EACH(item, value, some(item) ? renamed(successors, at(shape, 0), item) : item);
}

static void rename_all(Position *s, Successors successors) {
    for (Value *link = &s->frames; *link; link = &untagged(*link)->items[CALLER]) {
        Value old = *link,
              arguments = each_renamed(successors, frame_shapes(at(old, ROUTINE)), at(old, ARGUMENTS));
        *link = RECORD(at(old, ROUTINE), arguments, at(old, CLEANS_UP), ++serials, at(old, CALLER));
    }
    FOR_EACH(pointing, game.pointing_at_hideable) {
        const Field *field = AS(Field, pointing);
        const Slot *slot = slot_of(field->slot);
        for (Value each = 0; each < slot->count; each++) {
            Value value = read_slot(s, slot, each);
            if (value != EMPTY && some(value))
                write_slot(s, slot, each, renamed(successors, field->shape, value));
        }
    }
    const Choice *choice = s->choice;
    if (!choice) return;
    // The order of the true options would give them away.
    if (length(choice->labels)) {
        if (ANY(option, s->options,
                has_any(successors, things_in(EMPTY, at(choice->carries, at(option, 0)), option))))
            s->options = sorted(
                EACH(option, s->options, renamed(successors, at(choice->carries, at(option, 0)), option)));
    } else if (choice->shape == THING_SHAPE && !choice->by_name && has_any(successors, s->options)) {
        s->options = sorted(EACH(option, s->options, renamed(successors, THING_SHAPE, option)));
    }
    s->details = each_renamed(successors, choice->details, s->details);
}

// The things that a field or a frame holds. Those in shorter lists come first.
static Value in_mind(Position *s) {
    Value held = EMPTY;
    FOR_EACH(pointing, game.pointing_at_hideable) {
        const Field *field = AS(Field, pointing);
        Value values = stored(s, field->slot);
        FOR_EACH(value, slot_of(field->slot)->start < 0 ? LIST(values) : values)
            if (some(value)) held = append(held, things_in(EMPTY, field->shape, value));
    }
    for (Value frame = s->frames; frame; frame = at(frame, CALLER)) {
        Value values = at(frame, ARGUMENTS);
        FOR_EACH(shape, frame_shapes(at(frame, ROUTINE)))
            if (shape && at_ < length(values) && some(at(values, at_)))
                held = append(held, things_in(EMPTY, shape, at(values, at_)));
    }
    return unique(flatten(ordered(held, EACH(things, held, length(things)))));
}

static void sort_hands(Position *s, Value seat) {
    Value ranked = 0;
    FOR_EACH(pile, game.secret_piles) {
        Value unknown = WHERE(thing, CONTENTS(pile), !knows(s, seat, thing)), next = 0;
        if (length(unknown) < 2) continue;
        ranked = ranked ?: in_mind(s);
        unknown = ordered(unknown, EACH(thing, unknown,
                                        RECORD(position(thing, ranked) ?: length(ranked) + 1, KNOWN(thing))));
        Value hand = EACH(thing, CONTENTS(pile), knows(s, seat, thing) ? thing : at(unknown, next++));
        CONTENTS(pile) = hand;
    }
}

static Value unknown_by_position(Position *s, Value seat) {
    Value boxed = WHERE(thing, game.hideable, !(known(s, thing) & bit(seat)) && !PLACE(thing));
    Value unknown = unshared(ordered(boxed, EACH(thing, boxed, KNOWN(thing))));
    FOR_EACH(pile, game.unseen_piles) {
        if (sight(pile) == SECRET && onlookers(s, pile) & bit(seat)) continue;
        FOR_EACH(thing, CONTENTS(pile))
            if (!(KNOWN(thing) & bit(seat))) unknown = append(unknown, thing);
    }
    return unknown;
}

static Value fitting_deal(Position *s, Value by_position) {
    Value things = sorted(by_position), stock = in_any_order(s, things);
    if (!ANY(thing, things, !holds(PLACE(thing), at(things, 0)) || !holds(PLACE(thing), last(things))))
        return stock;
    List *dealt = new_list(length(things));
    Value sizes = EACH(thing, by_position, OF(holds_to, PLACE(thing)) - OF(holds_from, PLACE(thing)));
    FOR_EACH(slot, ordered(EACH(thing, things, at_), sizes)) {
        Value next = 0;
        while (!at(stock, next) || !holds(PLACE(at(by_position, slot)), at(stock, next))) next++;
        dealt->items[slot] = at(stock, next);
        untagged(stock)->items[next] = 0;
    }
    return tagged(dealt);
}

static void deal_cards(Position *s, Value seat) {
    Value offered = EMPTY;
    if (s->choice && s->player == seat && !s->choice->by_name)
        FOR_EACH(option, s->options)
            if (option != DECLINED) offered = things_named(offered, s->choice, option);
    Value is_offered = set_of(offered), *successors = zeroed(SIZE);
    s->picks = EMPTY;
    sort_hands(s, seat);
    Value unknown = unknown_by_position(s, seat);
    Value keys = EACH(thing, unknown, is_in_set(thing, is_offered) ? -1 - PLACE(thing) : MIX(thing));
    unknown = ordered(unknown, keys), keys = sorted(keys);
    for (Value from = 0, to = 0; from < length(unknown); from = to) {
        while (to < length(unknown) && at(keys, to) == at(keys, from)) to++;
        FOR_EACH(new, fitting_deal(s, slice(unknown, from, to))) successors[at(unknown, from + at_)] = new;
    }
    Value places = EACH(old, unknown, PLACE(old)), knowers = EACH(old, unknown, KNOWN(old)),
          mixes = EACH(old, unknown, MIX(old));
    FOR_EACH(old, unknown) {
        Value new = successors[old];
        PLACE(new) = at(places, at_), KNOWN(new) = at(knowers, at_), MIX(new) = at(mixes, at_);
    }
    FOR_EACH(pile, game.unseen_piles) {
        Value things = EACH(thing, CONTENTS(pile), successors[thing] ?: thing);
        CONTENTS(pile) = things;
    }
    FOR_EACH(thing, offered)
        if (is_a(thing, 0, SIZE)) successors[thing] = 0;
    rename_all(s, successors);
}

static bool hides(Position *s, Value seat, const PooledField *field, Value owner) {
    if (field->unless >= 0 && some(read_field(s, field->unless, owner))) return false;
    return !field->is_secret || !(keepers(s, owner) & bit(seat));
}

static void deal_from_pools(Position *s, Value seat, const PooledField *field) {
    const Slot *slot = slot_of(field->slot);
    Value left = WHERE(owner, numbers(s, slot->start, slot->start + slot->count - 1),
                       length(read_field(s, field->pools, owner)));
    while (length(left)) {
        Value pool = read_field(s, field->pools, at(left, 0)),
              group = WHERE(owner, left, read_field(s, field->pools, owner) == pool);
        Value owners = WHERE(owner, group, hides(s, seat, field, owner));
        Value stock = without(pool, EACH(owner, without(group, owners), read_field(s, field->slot, owner)));
        left = without(left, group);
        if (length(stock) < length(owners)) stock = repeated(s, length(owners), pool);
        if (!length(owners) || equal(at(stock, 0), last(stock))) continue;
        stock = in_any_order(s, stock);
        FOR_EACH(owner, owners) write_slot(s, slot, owner - slot->start, at(stock, at_));
    }
}

static Position *dealt_afresh(Position *s, Value seat, uint64_t seed) {
    reseeded(s, seed);
    if (game.has_secrets) deal_cards(s, seat);
    FOR_EACH(field, game.pooled_fields) deal_from_pools(s, seat, AS(PooledField, field));
    return s;
}
