// The operations on lists and records: see `ops.py` and `meter.py`.

// Up to this many, searching is quicker than hashing.
#define A_FEW 16

static int compare_texts(Value, Value);

static inline Value copied(int length, const Value *items, int flags) {
    List *list = new_list(length);
    list->flags = flags;
    for (int at = 0; at < length; at++) list->items[at] = items[at];
    return tagged(list);
}

Value list_of(int length, const Value *items) { return length ? copied(length, items, 0) : EMPTY; }

Value record_of(int length, const Value *items) { return copied(length, items, IS_RECORD); }

static List *copy_of(Value value) {
    return untagged(copied(length(value), untagged(value)->items, untagged(value)->flags & IS_RECORD));
}

Value new_copy(Value list) { return tagged(copy_of(list)); }

static Value slice(Value list, Value from, Value to) {
    to = least(to, length(list));
    return from < to ? list_of(to - from, untagged(list)->items + from) : EMPTY;
}

Value grown(List *old, Value item) {
    List *list = new_list(2 * old->length + 12);
    list->room = list->length;
    memcpy(list->items, old->items, old->length * sizeof(Value));
    list->items[old->length] = item;
    list->length = old->length + 1;
    return tagged(list);
}

// As good as a copy: with no room left, the next `append` makes one.
Value unshared(Value list) {
    as_list(list)->room = 0;
    return list;
}

bool some(Value value) { return is_list(value) ? untagged(value)->length : value && value != TEXT_TAG; }

bool equal_lists(Value one, Value other) {
    if (!is_list(one) || !is_list(other) || length(one) != length(other)) return false;
    check_stack();
    FOR_EACH(item, one)
        if (!equal(item, untagged(other)->items[at_])) return false;
    return true;
}

static int compare(Value one, Value other) {
    if (one == other) return 0;
    if (one < TEXT_TAG && other < TEXT_TAG) return one < other ? -1 : 1;
    if (!is_list(one)) return compare_texts(one, other);
    check_stack();
    for (Value each = 0; each < least(length(one), length(other)); each++) {
        int order = compare(at(one, each), at(other, each));
        if (order) return order;
    }
    return length(one) - length(other);
}

typedef struct {
    Value rank, item;
} Ranked;

static inline bool is_before(Value one, Value other) {
    return one < TEXT_TAG && other < TEXT_TAG ? one < other : compare(one, other) < 0;
}

// Stable, as Python's sort is.
static void merge_sort(Ranked *all, Ranked *spare, int count) {
    if (count <= A_FEW) {
        for (int next = 1; next < count; next++) {
            Ranked moving = all[next];
            int to = next;
            for (; to && is_before(moving.rank, all[to - 1].rank); to--) all[to] = all[to - 1];
            all[to] = moving;
        }
        return;
    }
    int half = count / 2, left = 0, right = half;
    merge_sort(all, spare, half);
    merge_sort(all + half, spare, count - half);
    memcpy(spare, all, half * sizeof *all);
    for (int to = 0; left < half; to++)
        all[to] =
            right < count && is_before(all[right].rank, spare[left].rank) ? all[right++] : spare[left++];
}

Value ordered(Value items, Value ranks) {
    int count = length(items), in_order = 1;
    while (in_order < count && !is_before(at(ranks, in_order), at(ranks, in_order - 1))) in_order++;
    if (in_order >= count) return unshared(items);
    Ranked *all = allocate(3 * count);
    FOR_EACH(item, items) all[at_] = (Ranked){at(ranks, at_), item};
    merge_sort(all, all + count, count);
    List *list = new_list(count);
    for (int at = 0; at < count; at++) list->items[at] = all[at].item;
    return tagged(list);
}

Value sorted(Value items) { return ordered(items, items); }

Value sum(Value numbers) {
    Value total = 0;
    FOR_EACH(number, numbers) total = modest(total + number);
    return total;
}

Value lowest(Value numbers) {
    Value found = item(numbers, 1);
    FOR_EACH(number, numbers) found = least(found, number);
    return found;
}

Value highest(Value numbers) {
    Value found = item(numbers, 1);
    FOR_EACH(number, numbers) found = most(found, number);
    return found;
}

Value with_lowest(Value items, Value ranks) {
    Value best = lowest(ranks);
    return WHERE(item, items, at(ranks, at_) == best);
}

Value join(Value one, Value other) {
    if (!length(one)) return unshared(other);
    if (!length(other)) return unshared(one);
    List *list = new_list(length(one) + length(other));
    Value *to = list->items;
    FOR_EACH(item, one) *to++ = item;
    FOR_EACH(item, other) *to++ = item;
    return tagged(list);
}

Value flatten(Value lists) {
    Value count = 0;
    FOR_EACH(inner, lists) count += length(inner);
    List *list = new_list(count);
    Value *to = list->items;
    FOR_EACH(inner, lists)
        FOR_EACH(item, inner) *to++ = item;
    return tagged(list);
}

Value take(Value items, Value count) { return slice(items, 0, count); }

Value numbers(Position *s, Value from, Value to) {
    work(s, most(0, to - from));
    List *list = new_list(most(0, to - from + 1));
    for (int at = 0; at < list->length; at++) list->items[at] = from + at;
    return tagged(list);
}

Value repeated(Position *s, Value count, Value items) {
    Value total = multiply(most(0, count), length(items));
    work(s, total);
    List *list = new_list(total);
    for (int each = 0; each < total; each++) list->items[each] = at(items, each % length(items));
    return tagged(list);
}

Value position(Value wanted, Value items) {
    if (is_list(wanted)) {
        FOR_EACH(item, items)
            if (equal(wanted, item)) return at_ + 1;
    } else {
        FOR_EACH(item, items)
            if (item == wanted) return at_ + 1;
    }
    return 0;
}

Value occurrences(Value items, Value wanted) {
    Value count = 0;
    FOR_EACH(item, items) count += equal(wanted, item);
    return count;
}

Value without_one(Value items, Value unwanted) {
    Value found = position(unwanted, items);
    if (!found) return unshared(items);
    if (length(items) == 1) return EMPTY;
    List *list = new_list(length(items) - 1);
    for (int at = 0; at < list->length; at++)
        list->items[at] = untagged(items)->items[at + (at >= found - 1)];
    return tagged(list);
}

static Value without_many(Value items, Value keys, Value unwanted_keys) {
    Map unwanted = {0};
    FOR_EACH(key, unwanted_keys) ++*filed(&unwanted, hash_of(key));
    return WHERE(item, items, ({
                     Hash key = hash_of(at(keys, at_));
                     !look_up(&unwanted, key) || !(*filed(&unwanted, key))--;
                 }));
}

Value without(Value items, Value unwanted) {
    if (length(unwanted) > 3) return without_many(items, items, unwanted);
    FOR_EACH(each, unwanted) items = without_one(items, each);
    return unshared(items);
}

Value without_like(Value things, Value unwanted) {
    return without_many(things, EACH(thing, things, first_copy(thing)),
                        EACH(thing, unwanted, first_copy(thing)));
}

Value reversed(Value items) { return EACH(item, items, at(items, length(items) - 1 - at_)); }

Value present(Value things) { return WHERE(thing, things, thing); }

Value one_or_none(Value thing) { return thing ? LIST(thing) : EMPTY; }

Value unique(Value items) {
    if (length(items) <= A_FEW) return WHERE(item, items, position(item, items) == at_ + 1);
    Map seen = {0};
    return WHERE(item, items, !(*filed(&seen, hash_of(item)))++);
}

Value replaced(Value items, Value position, Value new) {
    item(items, position);
    List *list = copy_of(items);
    list->items[position - 1] = new;
    return tagged(list);
}

Value counted_down(Value record) { return replaced(record, 1, at(record, 0) - 1); }

Value narrow_all(Value things, Value start, Value count) {
    FOR_EACH(thing, things) narrow(thing, start, count);
    return things;
}

Value capped_within(Position *s, Value lists, Value depth) {
    Value level = lists, size = length(lists);
    for (Value below = depth - 1; below > 0; below--) {
        size = most(size, sum(EACH(inner, level, length(inner))));
        if (size > MOST_LIST) fault();
        if (below > 1) level = flatten(level);
    }
    work(s, size / 32);
    return lists;
}

static Value things_in(Value found, Value shape, Value value) {
    if (shape == THING_SHAPE) return append(found, value);
    if (!is_list(shape)) return found;
    if (untagged(shape)->flags & IS_RECORD) {
        FOR_EACH(part, shape)
            if (at_ < length(value)) found = things_in(found, part, at(value, at_));
    } else {
        Value inner = at(shape, 0);
        FOR_EACH(item, value)
            if (inner == THING_SHAPE || some(item)) found = things_in(found, inner, item);
    }
    return found;
}

static Value things_named(Value found, const Choice *choice, Value option) {
    return things_in(found, length(choice->labels) ? at(choice->labels, at(option, 0)) : choice->shape,
                     option);
}
