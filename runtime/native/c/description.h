// What the runtime knows about its game. `description.py` supplies each part, under the same name.

typedef struct PyObject PyObject;

enum { OPEN, HIDDEN, SECRET };
// A shape is one of these, a list of one shape, or a record of shapes.
enum { OTHER_SHAPE, THING_SHAPE, EFFECT_SHAPE };

typedef struct Choice {
    // `kin` is the first choice that is equal to this one. `labels` and `carries` are empty but for a menu.
    Value number, kin, prompt, shape, by_name, may_decline, details, labels, carries, spent;
} Choice;

// Where a changing field lies. One of the whole game has a `start` of -1.
typedef struct {
    Value offset, width, start, count, is_lasting, first_values;
} Slot;

// A field as the schema lists it.
typedef struct {
    Value slot, shape, is_hidden;
} Field;

// A hidden field that is only dealt out from shuffled lists. `unless` is -1 if it has no such field.
typedef struct {
    Value slot, pools, unless, is_secret;
} PooledField;

typedef struct {
    Value owner, is_lasting, stock;
} Pile;

// A rule is the name of its routine, or 0.
#define DESCRIPTION(X) \
    X(held) X(bytes) X(slots) X(choices) X(frame_shapes) X(piles) X(sight) X(holds_from) X(holds_to) X(piles_of) \
    X(has_secrets) X(has_hidden_fields) X(samples_in_python) X(pooled_fields) X(revealed_fields) \
    X(hideable) X(can_hide) X(unseen_piles) X(secret_piles) \
    X(own_fields) X(pointing_fields) X(pointing_at_hideable) X(relations) X(controller) X(team) X(score) X(verdict) \
    X(keeps_score) X(verdict_signs) X(is_plain) X(first_cell) X(columns) \
    X(score_rule) X(last_space_rule) X(seats_rule) X(winners_rule) X(confidants_rule) X(ranks_rule) X(teams_rule) \
    X(team_scores_rule) X(hint_rules) X(targets_rules) X(verdicts_rules) X(win_rules) X(lose_rules) X(wins_rules) \
    X(fields_rules) X(standing_rules) X(foes_rules) X(margins_rules)

static struct {
#define X(name) Value name;
    DESCRIPTION(X)
#undef X
    Value known_at, mix_at, position_bytes;
} game;

// The generated code gives these. A routine's name is the text whose number is its place in `entries`.
extern const Entry entries[];
extern const int entry_count;
extern Value *const unit_constants[];

#define AS(type, record) ((const type *)untagged(record)->items)
#define OF(table, index) indexed(untagged(game.table), index)

Value EMPTY;
const Value *first_copies, *columns, *rows, *play_areas;

static Value call(Position *s, Value routine, Value arguments) {
    Entry found = entries[checked(routine - TEXT_TAG, entry_count)];
    if (!found) give_up();
    return found(s, as_list(arguments));
}
