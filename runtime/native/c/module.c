// The functions that Python calls: see `Library` in `engine.py`. Each gives NotImplemented if it has given
// up.

typedef PyObject *const *Arguments;

static PyObject *decision_class, *options_class, *schema, *choices;
// Where each slot of those two classes lies. Filling them in place is several times quicker than by name.
#define SLOT(object, name) ((PyObject **)(object))[name##_word]
#define ATTRIBUTES(X) X(schema) X(choice) X(values) X(worded) X(options) X(details) X(for_team) X(player)
#define X(name) static Value name##_word;
ATTRIBUTES(X)
#undef X

static Value number_in(PyObject *object) {
    Value number = from_python(object, false);
    if (number >= TEXT_TAG) give_up();
    return number;
}

static Value setting(PyObject *holder, const char *name) {
    return taken(PyObject_GetAttrString(holder, name), true);
}

static void drop_position(PyObject *handle) { free_position(PyCapsule_GetPointer(handle, 0)); }

// Hands a scratch position over to Python.
static PyObject *handle_for(Position *s) {
    PyObject *handle = given(PyCapsule_New(s, 0, drop_position));
    scratch[s->scratch_at] = 0, s->scratch_at = -1;
    return handle;
}

static PyObject *new_decision(Position *s) {
    PyObject *options = given(PyType_GenericAlloc(options_class, 0)),
             *decision = given(PyType_GenericAlloc(decision_class, 0));
    SLOT(options, schema) = new_reference(schema);
    SLOT(options, choice) = new_reference(PyList_GetItem(choices, s->choice->number));
    SLOT(options, worded) = new_reference(_Py_NoneStruct);
    SLOT(options, values) = to_python(s->options);
    SLOT(decision, options) = options;
    SLOT(decision, details) = to_python(s->details);
    SLOT(decision, for_team) = PyBool_FromLong(s->for_team);
    SLOT(decision, player) = to_python(s->player);
    return decision;
}

// Equal lists may get different hashes, which makes it quicker.
static inline Hash rough_hash(Hash hash, const List *list) {
    FOR(item, list) {
        bool is_opened = is_list(item) && !(untagged(item)->flags & IS_PERMANENT);
        hash = (hash << 23 | hash >> 41) * 0x9E3779B97F4A7C15 +
               mixed(0, is_opened ? hash_of_list(untagged(item)) : (Hash)item);
    }
    return hash + list->length;
}

// A `Decision`; or at the end, a number that stands for the outcome.
static PyObject *what_follows(Position *s) {
    // A decision never changes and often comes again, and making one takes longer than a move of a small
    // game.
    static struct {
        Hash key;
        PyObject *decision;
    } recent[1024];
    if (!s->choice) return given(PyLong_FromLongLong(hash_of(s->ended)));
    if (length(s->options) > 9) return new_decision(s);
    Hash asked = (s->choice->number * MOST_SEATS + s->player) * 2 + s->for_team;
    Hash key = mixed(rough_hash(asked, as_list(s->options)), rough_hash(1, as_list(s->details)) << 1);
    __auto_type kept = recent + key % 1024;
    // One is kept only when it has come twice, since most of a large game's never do.
    if (kept->key != key) {
        PyObject *old = kept->decision;
        kept->decision = 0, kept->key = key;
        if (old) Py_DecRef(old);
        return new_decision(s);
    }
    if (!kept->decision) kept->decision = new_decision(s);
    return new_reference(kept->decision);
}

static PyObject *py_describe(Arguments arguments) {
    PyObject *description = arguments[0];
    EMPTY = setting(description, "empty");
    layout.size = setting(description, "size"), layout.first_space = setting(description, "first_space");
    layout.places = setting(description, "places"), layout.first_seat = setting(description, "first_seat");
    layout.place_at = setting(description, "place_at");
#define X(name) game.name = setting(description, #name);
    DESCRIPTION(X)
#undef X
    first_copies = as_list(setting(description, "first_copies"))->items,
    play_areas = as_list(setting(description, "play_areas"))->items;
    columns = as_list(setting(description, "column_of"))->items,
    rows = as_list(setting(description, "row_of"))->items;
    FOR_EACH(constants, setting(description, "constants"))
        memcpy(unit_constants[at_], untagged(constants)->items, length(constants) * sizeof(Value));
    game.known_at = game.bytes, game.mix_at = game.known_at + game.has_secrets * FIRST_SPACE * sizeof(Value);
    game.position_bytes = sizeof(Position) + game.mix_at + game.has_secrets * FIRST_SPACE * sizeof(Value);
    fresh = needed(calloc(1, game.position_bytes));
    FOR_EACH(slot, game.slots) restore(fresh, at_, AS(Slot, slot)->first_values);
    decision_class = given(PyObject_GetAttrString(description, "decision_class"));
    options_class = given(PyObject_GetAttrString(description, "options_class"));
    schema = given(PyObject_GetAttrString(host, "schema")),
    choices = given(PyObject_GetAttrString(host, "choices"));
#define X(name) name##_word = setting(description, #name "_word");
    ATTRIBUTES(X)
#undef X
    return new_reference(_Py_NoneStruct);
}

// Takes what `flattened` gives.
static PyObject *py_adopt(Arguments arguments) {
    enum {
        CHANCE,
        SCENARIO,
        DEPTH,
        MIXES,
        IS_FORCED,
        SEATS,
        VARIANTS,
        DECISION,
        FRAMES,
        PICKS,
        PLACE_OF,
        HELD,
        KNOWN_BY,
        MIX_OF,
        FIELDS,
        SHARED
    };
    Value parts = from_python(arguments[0], false), chance = at(parts, CHANCE),
          decision = at(parts, DECISION);
    Position *s = reseeded(scratch_copy(fresh), PyLong_AsUnsignedLongLongMask(arguments[1]));
    if ((s->is_seeded = length(chance)))
        s->chance = (Chance){at(chance, 0), at(chance, 1), at(chance, 2), at(chance, 3)};
    use_board(s, at(parts, SCENARIO));
    s->depth = at(parts, DEPTH), s->mixes = at(parts, MIXES), s->asks_forced_choices = at(parts, IS_FORCED);
    s->seats = at(parts, SEATS), s->players = length(s->seats), s->variants = at(parts, VARIANTS),
    s->picks = at(parts, PICKS);
    if (length(decision)) {
        s->choice = AS(Choice, OF(choices, at(decision, 0)));
        s->player = checked(at(decision, 1), s->players), s->for_team = at(decision, 2),
        s->options = at(decision, 3), s->details = at(decision, 4);
    }
    FOR_EACH(frame, reversed(at(parts, FRAMES)))
        s->frames = RECORD(at(frame, ROUTINE), at(frame, ARGUMENTS), at(frame, CLEANS_UP), at(frame, SERIAL),
                           s->frames);
    for (Value place = FIRST_SPACE; place < PLACES; place++) CONTENTS(place) = at(at(parts, HELD), place);
    for (Value thing = 0; thing < FIRST_SPACE; thing++) {
        PLACE(thing) = checked(at(at(parts, PLACE_OF), thing), PLACES);
        if (game.has_secrets)
            KNOWN(thing) = at(at(parts, KNOWN_BY), thing), MIX(thing) = at(at(parts, MIX_OF), thing);
    }
    FOR_EACH(values, at(parts, FIELDS)) restore(s, at_, values);
    FOR_EACH(shared, at(parts, SHARED)) {
        const Slot *pools = slot_of(at(shared, 0));
        write_slot(s, pools, checked(at(shared, 1) - pools->start, pools->count),
                   read_field(s, at(shared, 0), at(shared, 2)));
    }
    return handle_for(s);
}

static PyObject *py_copy(Arguments arguments) { return handle_for(scratch_copy(position_of(arguments[0]))); }

static PyObject *py_reseeded(Arguments arguments) {
    return handle_for(
        reseeded(scratch_copy(position_of(arguments[0])), PyLong_AsUnsignedLongLongMask(arguments[1])));
}

static PyObject *py_sample(Arguments arguments) {
    uint64_t seed = PyLong_AsUnsignedLongLongMask(arguments[2]);
    if (game.samples_in_python || PyErr_Occurred()) give_up();
    return handle_for(dealt_afresh(scratch_copy(position_of(arguments[0])), number_in(arguments[1]), seed));
}

// A position that is left half changed stays broken, and is never looked at again.
#define CHANGING(s, change) (s->is_broken = true, change, s->is_broken = false)

static PyObject *py_run(Arguments arguments) {
    Position *s = position_of(arguments[0]);
    CHANGING(s, (s->steps = s->ended = 0,
                 run(s, from_python(arguments[1], false), from_python(arguments[2], false))));
    return what_follows(s);
}

static PyObject *py_choose(Arguments arguments) {
    Position *s = position_of(arguments[0]);
    if (!s->choice) give_up();
    Value index = checked(number_in(arguments[1]), length(s->options));
    CHANGING(s, choose(s, index));
    return what_follows(s);
}

static PyObject *py_play_out(Arguments arguments) {
    Position *s = position_of(arguments[0]);
    Value answered, at_most = number_in(arguments[2]);
    uint64_t seed = PyLong_AsUnsignedLongLongMask(arguments[1]);
    if (PyErr_Occurred()) give_up();
    CHANGING(s, answered = play_out(s, seed, at_most));
    return Py_BuildValue("LN", (long long)answered, what_follows(s));
}

static PyObject *py_what_follows(Arguments arguments) { return what_follows(position_of(arguments[0])); }

static PyObject *py_ending(Arguments arguments) { return to_python(position_of(arguments[0])->ended); }

static PyObject *py_has_rolled(Arguments arguments) {
    return PyBool_FromLong(position_of(arguments[0])->is_seeded);
}

static PyObject *py_run_rule(Arguments arguments) {
    Position *s = position_of(arguments[0]);
    s->steps = 0;
    return to_python(rule_for(s, TEXT_TAG + number_in(arguments[1]), number_in(arguments[2])));
}

// All that a position holds, but for the serial numbers of its frames.
static PyObject *py_contents(Arguments arguments) {
    Position *s = position_of(arguments[0]);
    Value frames = EMPTY, things = numbers(s, 0, FIRST_SPACE - 1), unseen = game.has_secrets ? things : EMPTY;
    for (Value frame = s->frames; frame; frame = at(frame, CALLER))
        frames = append(frames, take(frame, SERIAL));
    return to_python(RECORD(
        s->is_seeded ? RECORD(s->chance.a, s->chance.b, s->chance.c, s->chance.counter) : EMPTY,
        s->topology->scenario, s->depth, s->mixes,
        s->choice ? RECORD(s->choice->number, s->player, s->for_team, s->options, s->details) : EMPTY, frames,
        s->picks, EACH(thing, things, PLACE(thing)), table_layout(s), EACH(thing, unseen, KNOWN(thing)),
        EACH(thing, unseen, MIX(thing)), EACH(slot, game.slots, stored(s, at_))));
}

static void drop_bot(PyObject *handle) {
    Bot *bot = PyCapsule_GetPointer(handle, 0);
    free(bot->plan), free(bot->records), free(bot->numbers.cells), free(bot->solver.worths),
        free(bot->solver.solved.cells);
    free(bot);
}

static PyObject *py_bot(Arguments arguments) {
    Value chance = from_python(arguments[0], false), budget = from_python(arguments[1], false);
    checked(sizeof(Budget) / sizeof(Value) - 1, length(budget));
    Bot new = {{at(chance, 0), at(chance, 1), at(chance, 2), at(chance, 3)},
               *AS(Budget, budget),
               number_in(arguments[2])};
    new.numbers.is_lasting = new.solver.solved.is_lasting = true;
    return PyCapsule_New(memcpy(needed(malloc(sizeof new)), &new, sizeof new), 0, drop_bot);
}

static PyObject *py_answer(Arguments arguments) {
    // A bot's notes and tree belong to the library, so one can't think while another is.
    if (entry_depth > 1) give_up();
    forget_notes();
    adviser = arguments[2];
    return to_python(answer_of(PyCapsule_GetPointer(arguments[0], 0), position_of(arguments[1])));
}

// Python may switch threads whenever C calls it, so other threads wait here.
static PyObject *entering(PyObject *(*function)(Arguments), Arguments arguments) {
    static unsigned long owner;
    unsigned long thread = PyThread_get_thread_ident();
    while (entry_depth && owner != thread) {
        PyObject *waited = PyObject_CallMethod(host, "wait", "()");
        if (!waited) return 0;
        Py_DecRef(waited);
    }
    Guard own, *outer = entered, *outer_catching = catching;
    own.scratch = scratch_count;
    if (!entry_depth++) stack_floor = (uintptr_t)__builtin_frame_address(0) - STACK_BYTES;
    owner = thread, entered = &own, catching = 0;
    collect_if_due();
    PyObject *result;
    if (SET_JUMP(own.jump)) {
        result = PyErr_Occurred() ? 0 : new_reference(_Py_NotImplementedStruct);
    } else {
        result = function(arguments);
        release(own.scratch, 0, 0);
    }
    entered = outer, catching = outer_catching, entry_depth--;
    return result;
}

#define FUNCTIONS(X) X(describe) X(adopt) X(copy) X(reseeded) X(sample) X(run) X(choose) X(play_out) X(what_follows) \
    X(ending) X(has_rolled) X(run_rule) X(contents) X(bot) X(answer)
#define X(name) static PyObject *enter_##name(PyObject *self, Arguments arguments, Size count) { return entering(py_##name, arguments); }
FUNCTIONS(X)
#undef X

// Sets each function as an attribute of `library`. `address_of` finds a name in Python's own library.
#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
void rulewright_open(void *(*address_of)(const char *), PyObject *engine, PyObject *library) {
    enum { FASTCALL = 0x80 };
#define X(result, name, ...) name = (result (*)(__VA_ARGS__))address_of(#name);
    PYTHON(X)
#undef X
#define X(name) name = address_of(#name);
    PYTHON_OBJECTS(X)
#undef X
#define X(name) {#name, enter_##name, FASTCALL},
    static PyMethodDef functions[] = { FUNCTIONS(X) };
#undef X
    host = new_reference(engine), texts = PyObject_GetAttrString(engine, "texts");
    for (size_t each = 0; each < sizeof functions / sizeof *functions; each++)
        PyObject_SetAttrString(library, functions[each].name, PyCFunction_NewEx(functions + each, 0, 0));
}
