// Moving things, rolling dice, and telling copies apart: see `pieces.py` and `state.py`.

#define PLACE(thing) FIELD(int32_t, PLACE_AT)[checked(thing, FIRST_SPACE)]
#define CONTENTS(place) s->held[checked((place) - FIRST_SPACE, PLACES - FIRST_SPACE)]

static Value dropping(Value value, Value leaver) {
    if (is_list(value) && !(untagged(value)->flags & IS_RECORD)) return WHERE(thing, value, thing != leaver);
    return value == leaver ? 0 : value;
}

static void end_relations(Position *s, Value leaver) {
    FOR_EACH(relation, game.relations) {
        const Field *field = AS(Field, relation);
        const Slot *slot = slot_of(field->slot);
        if (slot->start >= 0) s->steps += (slot->start + slot->count) / 64;
        for (Value each = 0; each < slot->count; each++) {
            Value value = read_slot(s, slot, each);
            if (!value || value == EMPTY) continue;
            if (slot->start >= 0 && slot->start + each == leaver)
                write_slot(s, slot, each, is_list(value) ? EMPTY : 0);
            else if (slot->start < 0 || position(leaver, things_in(EMPTY, field->shape, value)))
                write_slot(s, slot, each, dropping(value, leaver));
        }
    }
}

static inline bool holds(Value place, Value thing) {
    return thing >= OF(holds_from, place) && thing < OF(holds_to, place);
}

static void move(Position *s, Value thing, Value place, bool on_top, bool with_its_pile) {
    if (!holds(place, thing)) fault();
    Value source = PLACE(thing);
    if (source) {
        CONTENTS(source) = without_one(CONTENTS(source), thing);
        s->steps += length(CONTENTS(source)) / 256;
    }
    if (place) {
        List *before = as_list(CONTENTS(place)), *after = new_list(before->length + 1);
        FOR(each, before) after->items[at_ + on_top] = each;
        after->items[on_top ? 0 : before->length] = thing;
        CONTENTS(place) = tagged(after);
        s->steps += after->length / 256;
    }
    PLACE(thing) = place;
    if (game.has_secrets) {
        if (sight(place) != OPEN) moved_unseen(s, thing, with_its_pile ? 0 : source, place);
        else if (KNOWN(thing) != EVERYONE) reveal_one(s, thing, EVERYONE);
    }
    if (play_areas[source] && !play_areas[place]) end_relations(s, thing);
}

void put(Position *s, Value thing, Value place, bool on_top) { move(s, thing, place, on_top, false); }

void put_all(Position *s, Value things, Value place, bool on_top) {
    work(s, length(things));
    bool is_whole = length(things) > 1 && equal(things, contents(s, place_of(s, at(things, 0))));
    FOR_EACH(thing, on_top ? reversed(things) : things) move(s, thing, place, on_top, is_whole);
}

void pass_along(Position *s, Value piles) {
    FOR_EACH(things, EACH(pile, piles, contents(s, pile))) {
        Value next = at(piles, (at_ + 1) % length(piles));
        work(s, length(things));
        FOR_EACH(thing, things) move(s, thing, next, false, true);
    }
}

void sink(Position *s, Value pile, Value count, Value position) {
    Value things = CONTENTS(pile), end = checked(count, MOST_NUMBER) + most(0, position - 1);
    s->steps += length(things) / 256;
    CONTENTS(pile) =
        join(join(slice(things, count, end), slice(things, 0, count)), slice(things, end, length(things)));
}

void clear_table(Position *s) {
    for (Value thing = 0; thing < FIRST_SPACE; thing++) {
        if (!PLACE(thing) || (PLACE(thing) >= SIZE && pile_at(PLACE(thing))->is_lasting)) continue;
        put(s, thing, 0, false);
        reveal_one(s, thing, EVERYONE);
    }
    use_board(s, 0);
    FOR_EACH(slot, game.slots)
        if (!AS(Slot, slot)->is_lasting) reset(s, at_);
    for (Value place = SIZE; place < PLACES; place++)
        if (!pile_at(place)->is_lasting)
            put_all(s, WHERE(thing, pile_at(place)->stock, !PLACE(thing)), place, false);
}

Value table_layout(Position *s) {
    List *all = new_list(PLACES);
    for (int place = 0; place < all->length; place++) all->items[place] = contents(s, place);
    return tagged(all);
}

void lay_out(Position *s, Value all) {
    Value *places = zeroed(FIRST_SPACE);
    for (Value place = FIRST_SPACE; place < PLACES; place++)
        FOR_EACH(thing, at(all, place)) places[checked(thing, FIRST_SPACE)] = place;
    for (Value thing = 1; thing < FIRST_SPACE; thing++)
        if (PLACE(thing) != places[thing]) put(s, thing, places[thing], false);
    for (Value place = FIRST_SPACE; place < PLACES; place++) CONTENTS(place) = at(all, place);
}

Value last_space(Position *s, Value thing) {
    return need(game.last_space_rule ? call(s, game.last_space_rule, RECORD(0, thing)) : 0);
}

Value shuffled(Position *s, Value items, bool are_numbers) {
    work(s, length(items));
    if (game.has_secrets && !are_numbers) jumble(s, items, 0);
    return in_any_order(s, items);
}

void shuffle(Position *s, Value pile) {
    if (sight(pile) != OPEN) confuse(s, CONTENTS(pile), onlookers(s, pile));
    Value things = shuffled(s, CONTENTS(pile), false);
    CONTENTS(pile) = things;
}

Value random_number(Position *s, Value from, Value to) {
    if (to < from) fault();
    return from + below(generator(s), to - from + 1);
}

Value random_item(Position *s, Value items, bool are_numbers) {
    if (can_hide(item(items, 1)) && !are_numbers) jumble(s, items, 0);
    return at(items, below(generator(s), length(items)));
}

Value roll(Position *s, Value count, Value faces, bool are_numbers) {
    if (count > MOST_DICE) fault();
    work(s, most(0, count));
    List *pool = new_list(most(0, count));
    for (int die = 0; die < pool->length; die++) pool->items[die] = random_item(s, faces, are_numbers);
    return tagged(pool);
}

static Value place_as_seen(Position *s, Value thing, Value chooser) {
    Value place = place_of(s, thing);
    return sight(place) == OPEN || as_seen_by(s, thing, chooser) != UNKNOWN ? place : UNKNOWN;
}

static bool holds_anything(Position *s, Value thing) {
    return ANY(pile, OF(piles_of, thing), length(contents(s, pile)));
}

// Those of a thing's copies that some field points at.
static Value pointed_at(Position *s, Value first) {
    Value found = EMPTY;
    FOR_EACH(pointing, OF(pointing_fields, first)) {
        const Field *field = AS(Field, pointing);
        const Slot *slot = slot_of(field->slot);
        for (Value each = 0; each < slot->count; each++) {
            Value value = read_slot(s, slot, each);
            if (value && value != EMPTY) found = things_in(found, field->shape, value);
        }
    }
    return WHERE(thing, found, is_a(thing, 0, SIZE) && first_copies[thing] == first);
}

// `pointed` is 0 until it is needed.
static bool has_twin(Position *s, Value thing, const Value *copies, int count, Value chooser,
                     Value *pointed) {
    Value first = first_copy(thing), place = place_as_seen(s, thing, chooser);
    for (int each = 0; each < count; each++) {
        Value other = copies[each];
        if (other == thing) return true;
        if (place_as_seen(s, other, chooser) != place) continue;
        if (ANY(own, OF(own_fields, first),
                AS(Field, own)->is_hidden || !equal(read_field(s, AS(Field, own)->slot, other),
                                                    read_field(s, AS(Field, own)->slot, thing))))
            continue;
        if (holds_anything(s, thing) || holds_anything(s, other)) continue;
        if (!*pointed) *pointed = pointed_at(s, first);
        if (!position(thing, *pointed) && !position(other, *pointed)) return true;
    }
    return false;
}

Value distinct(Position *s, Value things, Value chooser) {
    List *kept = new_list(length(things));
    int count = 0, start = 0;
    Value first = 0, pointed = 0;
    FOR_EACH(thing, sorted(things)) {
        if (!count || first_copy(thing) != first) start = count, first = first_copy(thing), pointed = 0;
        else if (has_twin(s, thing, kept->items + start, count - start, chooser, &pointed)) continue;
        kept->items[count++] = thing;
    }
    kept->length = count;
    return tagged(kept);
}
