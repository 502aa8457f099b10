// Which seats know where each thing is: see `pieces.py`.

#define UNKNOWN (-1)
#define KNOWN(thing) FIELD(Value, game.known_at)[checked(thing, FIRST_SPACE)]
#define MIX(thing) FIELD(Value, game.mix_at)[checked(thing, FIRST_SPACE)]

// The parts of a jumble, and of a pick.
enum { JUMBLED, KNOWERS, LAST_HIDDEN };
enum { PICKED, PICKED_MIX, PICKED_FROM, KNOWN_BEFORE };

static inline Value sight(Value place) { return OF(sight, place); }
static inline const Pile *pile_at(Value place) { return AS(Pile, OF(piles, place - SIZE)); }
static inline bool can_hide(Value thing) { return is_a(thing, 0, SIZE) && OF(can_hide, thing); }
static inline Value known(Position *s, Value thing) {
    return checked(thing, SIZE) < FIRST_SPACE ? KNOWN(thing) : EVERYONE;
}
static inline Value jumble_of(Position *s, Value thing) {
    return s->jumbles ? s->jumbles[checked(thing, SIZE)] : 0;
}

Value keepers(Position *s, Value owner) {
    if (!game.confidants_rule) return controller(s, owner) ? bit(controller(s, owner) - FIRST_SEAT) : 0;
    Value steps = s->steps, seats = 0;
    FOR_EACH(player, rule_for(s, game.confidants_rule, owner))
        seats = modest(seats + bit(player - FIRST_SEAT));
    s->steps = steps;
    return seats;
}

static Value onlookers(Position *s, Value place) {
    return sight(place) == HIDDEN ? 0 : keepers(s, pile_at(place)->owner);
}

static Value seat_of(Position *s, Value chooser) {
    Value player = chooser_of(s, chooser);
    return game.confidants_rule ? keepers(s, player) : bit(player - FIRST_SEAT);
}

Value knows(Position *s, Value seat, Value thing) {
    if (!game.has_secrets) return true;
    Value place = place_of(s, thing);
    return !!((known(s, thing) | (sight(place) == SECRET ? onlookers(s, place) : 0)) & bit(seat));
}

Value as_seen_by(Position *s, Value things, Value chooser) {
    if (is_list(things)) return EACH(each, things, as_seen_by(s, each, chooser));
    if (!game.has_secrets || known(s, things) == EVERYONE) return things;
    return knows(s, chooser_of(s, chooser) - FIRST_SEAT, things) ? things : UNKNOWN;
}

static void confuse(Position *s, Value things, Value except_seats) {
    if (!game.has_secrets) give_up();
    Value joined = set_of(EMPTY), oldest = INT64_MAX, newest = -1;
    FOR_EACH(thing, things) {
        if (KNOWN(thing) == EVERYONE || MIX(thing) == newest) continue;
        add_to_set(joined, MIX(thing));
        oldest = least(oldest, MIX(thing)), newest = most(newest, MIX(thing));
    }
    s->mixes++;
    s->steps += length(things) / 64;
    if (newest >= 0) {
        s->steps += SIZE / 64;
        FOR_EACH(thing, game.hideable) {
            if (thing >= FIRST_SPACE || MIX(thing) < oldest || MIX(thing) > newest ||
                KNOWN(thing) == EVERYONE)
                continue;
            if (oldest == newest || is_in_set(MIX(thing), joined)) MIX(thing) = s->mixes;
        }
    }
    FOR_EACH(thing, things) KNOWN(thing) = except_seats, MIX(thing) = s->mixes;
}

// Confuses them, but for the seats among `keepers` that knew each.
static void confuse_but_for(Position *s, Value things, Value keepers) {
    Value before = EACH(thing, things, KNOWN(thing));
    confuse(s, things, 0);
    FOR_EACH(thing, things) KNOWN(thing) = at(before, at_) & keepers;
}

static void recall(Position *s, Value thing) {
    FOR_EACH(pick, s->picks) {
        if (at(pick, PICKED) != thing) continue;
        s->picks = without_one(s->picks, pick);
        if (MIX(thing) == at(pick, PICKED_MIX))
            FOR_EACH(each, at(pick, PICKED_FROM)) KNOWN(each) |= at(at(pick, KNOWN_BEFORE), at_);
        return;
    }
}

static void reveal_one(Position *s, Value thing, Value seats) {
    if (!game.has_secrets || checked(thing, SIZE) >= FIRST_SPACE) return;
    KNOWN(thing) |= seats;
    if (s->jumbles) s->jumbles[thing] = 0;
    if (seats == EVERYONE) recall(s, thing);
}

void reveal(Position *s, Value things, Value seats) {
    FOR_EACH(thing, things) reveal_one(s, thing, seats);
}

static void jumble(Position *s, Value things, Value knowers) {
    Value hideable = WHERE(thing, things, can_hide(thing));
    if (length(hideable) < 2 || !ANY(thing, hideable, known(s, thing) == EVERYONE)) return;
    if (!s->jumbles) s->jumbles = zeroed(SIZE);
    Value earlier = s->jumbles[at(hideable, 0)];
    if (earlier && at(earlier, LAST_HIDDEN) && at(earlier, KNOWERS) == knowers &&
        !ANY(thing, hideable, s->jumbles[thing] != earlier))
        return;
    Value new = RECORD(hideable, knowers, 0);
    FOR_EACH(thing, hideable) s->jumbles[thing] = new;
}

static void lose_among(Position *s, Value *jumble, Value thing) {
    if (!jumble[LAST_HIDDEN])
        confuse_but_for(
            s, unique(WHERE(each, jumble[JUMBLED], sight(place_of(s, each)) != OPEN && jumble_of(s, each))),
            jumble[KNOWERS]);
    else if (KNOWN(thing) == EVERYONE) KNOWN(thing) = jumble[KNOWERS], MIX(thing) = MIX(jumble[LAST_HIDDEN]);
    jumble[LAST_HIDDEN] = thing;
}

static void moved_unseen(Position *s, Value thing, Value source, Value place) {
    if (sight(source) == SECRET) confuse(s, join(LIST(thing), contents(s, source)), onlookers(s, source));
    if (jumble_of(s, thing)) lose_among(s, untagged(jumble_of(s, thing))->items, thing);
    if (KNOWN(thing) != EVERYONE) reveal_one(s, thing, onlookers(s, place));
}

void lose_track(Position *s, Value pile, Value chooser) {
    if (sight(pile) != OPEN)
        confuse_but_for(s, contents(s, pile), onlookers(s, pile) | (chooser ? seat_of(s, chooser) : 0));
}

void blur(Position *s, Value candidates, Value place) {
    if (sight(place) != OPEN && game.has_secrets)
        confuse(s, WHERE(thing, candidates, sight(place_of(s, thing)) != OPEN), 0);
}

static void pick_from_hand(Position *s, Value thing, Value seat) {
    Value pile = place_of(s, thing), hand = contents(s, pile);
    s->picks = WHERE(pick, s->picks, place_of(s, at(pick, PICKED)) != pile);
    Value before = EACH(each, hand, KNOWN(each)), seeing = onlookers(s, pile);
    if (!ANY(seats, before, seats & ~seeing)) return;
    confuse(s, hand, seeing);
    FOR_EACH(each, hand) KNOWN(each) |= at(before, at_) & seat;
    s->picks = join(s->picks, LIST(RECORD(thing, MIX(thing), hand, before)));
}

void pick(Position *s, Value answer, Value earlier, Value chooser) {
    if (!s->choice || length(s->options) < 2 || !position(answer, s->options)) return;
    Value seat = seat_of(s, chooser);
    FOR_EACH(thing, sorted(unique(WHERE(each, things_named(EMPTY, s->choice, answer), can_hide(each))))) {
        if (sight(place_of(s, thing)) == SECRET && !s->choice->by_name) {
            pick_from_hand(s, thing, seat);
        } else if (sight(place_of(s, thing)) == HIDDEN) {
            Value offered = unshared(earlier);
            FOR_EACH(option, s->options) offered = things_named(offered, s->choice, option);
            jumble(s,
                   sorted(unique(WHERE(each, offered, can_hide(each) && sight(place_of(s, each)) == HIDDEN))),
                   seat);
        }
    }
}
