// Boards. Python's `Topology` answers each question once, so there is no second geometry to keep right.

Value survey(Position *s, const char *what, Value a, Value b, Value c, Value d) {
    Value scenario = s->topology->scenario;
    Hash question = mixed(mixed(mixed(mixed(mixed(0, (uintptr_t)what ^ (Hash)scenario << 48), a), b), c), d);
    return at(
        look_up(&answers, question)
            ?: remembered(question, PyObject_CallMethod(host, "survey", "sLN", what, (long long)scenario,
                                                        to_python(RECORD(a, b, c, d)))),
        0);
}

Value table_row(Position *s, int table, Value space) {
    static const char *const names[] = {"neighbours", "sides", "next",      "rays",
                                        "edges_of",   "ends",  "corners_of"};
    static const char *const wholes[] = {"spaces", "edges", "corners", "growing"};
    Value row = survey(s, table == WHOLE ? wholes[space] : names[table], space, 0, 0, 0);
    if (as_list(row)->flags & IS_PERMANENT) s->topology->tables[table * SIZE + space] = row;
    return row;
}

void use_board(Position *s, Value scenario) {
    // Scenarios with the same boards share a topology, which is filed under the first of them as well.
    static Map by_scenario = {.is_lasting = true};
    if (!look_up(&by_scenario, hash_of(scenario))) {
        Value about = taken(PyObject_CallMethod(host, "topology", "(L)", (long long)scenario), false);
        Value found = look_up(&by_scenario, hash_of(at(about, 0)));
        if (!found) {
            Topology *new = needed(calloc(1, sizeof(Topology) + TABLES * SIZE * sizeof(Value)));
            new->scenario = at(about, 0), new->columns = at(about, 1), new->rows = at(about, 2);
            *filed(&by_scenario, hash_of(new->scenario)) = found = (Value)(uintptr_t)new;
        }
        *filed(&by_scenario, hash_of(scenario)) = found;
    }
    s->topology = (Topology *)(uintptr_t)look_up(&by_scenario, hash_of(scenario));
}

Value distance(Position *s, Value one, Value other) {
    if (!game.is_plain) return survey(s, "distance", one, other, 0, 0);
    checked(one, SIZE), checked(other, SIZE);
    return most(absolute(columns[one] - columns[other]), absolute(rows[one] - rows[other]));
}

Value nearest(Position *s, Value start, Value spaces) {
    return lowest(EACH(space, spaces, distance(s, start, space)));
}

Value space_at(Position *s, Value column, Value row) {
    if (!is_a(column, 1, s->topology->columns) || !is_a(row, 1, s->topology->rows)) return 0;
    return game.is_plain ? game.first_cell + (row - 1) * game.columns + column - 1
                         : survey(s, "at", column, row, 0, 0);
}

Value within(Position *s, Value reach, Value centre) {
    Value across = least(absolute(2 * reach + 1), SIZE);
    work(s, least(across * across, length(row_of(s, WHOLE, SPACES))) / 4);
    return survey(s, "within", reach, centre, 0, 0);
}

Value marked(Position *s, Value symbol, Value map, Value origin, Value turns) {
    work(s, survey(s, "count_marked", symbol, map, 0, 0) / 4);
    return survey(s, "marked", symbol, map, origin, turns);
}
