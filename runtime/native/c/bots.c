// `Greedy`, `Search` and `OptionStats`.

typedef struct {
    Value looks, gains, moves;
    bool has_stayed_in_the_menu, has_lost;
} OptionRecord;

typedef struct {
    Chance chance;
    Budget budget;
    bool searches;
    // The answers still to give, the next one last.
    Step *plan;
    size_t planned, plan_room;
    // By a hash of an option: one more than its place in `records`.
    Map numbers;
    OptionRecord *records;
    size_t record_room;
    Question menu, planned_menu;
    Value actions;
    Solver solver;
} Bot;

static OptionRecord *record_for(Bot *bot, const Line *origin, Value index) {
    MAKE_ROOM(bot->records, bot->numbers.count, bot->record_room);
    Value *number =
        filed(&bot->numbers, mixed(origin->end->choice->kin, hash_of(at(origin->end->options, index))));
    if (!*number) bot->records[(*number = bot->numbers.count) - 1] = (OptionRecord){0};
    return bot->records + *number - 1;
}

static bool is_closing(Bot *bot, const Line *origin, Value index) {
    const OptionRecord *record = record_for(bot, origin, index);
    return !record->has_stayed_in_the_menu && !record->has_lost && 2 * record->gains < record->looks;
}

static bool deserves_a_look(Bot *bot, const Line *origin, Value index) {
    const OptionRecord *record = record_for(bot, origin, index);
    Value allowed = 200 * (record->gains + 1);
    return record->moves <= allowed || below(&bot->chance, record->moves) < allowed;
}

static Lines noted_outcomes(Bot *bot, Lookahead *look, const Line *origin, Value index) {
    Value before = look->moves;
    Lines lines = outcomes(look, *origin, index);
    OptionRecord *record = record_for(bot, origin, index);
    record->looks++;
    record->gains += lines.all->worth > origin->worth;
    record->moves += most(0, look->moves - before - 10);
    record->has_stayed_in_the_menu |= is_same_menu(&origin->question, &lines.all->question);
    record->has_lost = lines.all->worth <= -WIN / 2;
    return lines;
}

static Line best_outcome(Bot *bot, Lookahead *look, Value index) {
    int mark = scratch_count;
    Line best = *noted_outcomes(bot, look, &look->start, index).all;
    release(mark, 0, 0);
    return best;
}

static Line best_action(Bot *bot, Lookahead *look) {
    const Line *start = &look->start;
    Options options = options_at(look, start->end, MOST_TRIED);
    Options later = {noted(options.count * sizeof(Value))}, now = {noted(options.count * sizeof(Value))};
    for (Value each = 0; each < options.count; each++) {
        Options *sort = is_closing(bot, start, options.indexes[each]) ? &later : &now;
        sort->indexes[sort->count++] = options.indexes[each];
    }
    Value wanted = 0;
    for (Value each = 0; each < now.count; each++)
        if (!later.count || deserves_a_look(bot, start, now.indexes[each]))
            now.indexes[wanted++] = now.indexes[each];
    Lines lines = {0}, gains = {0}, harmless = {0}, closing = {0};
    for (Value each = 0; each < wanted; each++) {
        Line line = best_outcome(bot, look, now.indexes[each]);
        add_line(&lines, line);
        if (!is_same_menu(&start->question, &line.question)) add_line(&closing, line);
        else if (line.worth >= start->worth) add_line(line.worth > start->worth ? &gains : &harmless, line);
    }
    for (int each = 0; each < lines.count; each++)
        if (lines.all[each].worth >= WIN / 2) add_line(&gains, lines.all[each]);
    if (gains.count) return *best_of(gains);
    if (harmless.count && below(&bot->chance, 2)) return *harmless.all;
    if (!closing.count && later.count == 1) return with_step(start, *later.indexes);
    for (Value each = 0; each < later.count; each++)
        add_line(&closing, best_outcome(bot, look, later.indexes[each]));
    Line *best = best_of(closing.count ? closing : lines);
    return harmless.count && best->worth <= -WIN / 2 ? *best_of(harmless) : *best;
}

static void add_actions_from(Bot *bot, Lookahead *look, const Line *origin, Lines *found) {
    Options options = options_at(look, origin->end, MOST_TRIED);
    for (Value each = 0; each < options.count; each++) {
        Value index = options.indexes[each];
        if (is_closing(bot, origin, index) || !deserves_a_look(bot, origin, index)) continue;
        int mark = scratch_count, ways = 0;
        Position *ends[bot->budget.ways];
        Lines lines = noted_outcomes(bot, look, origin, index);
        for (Line *line = lines.all; line < lines.all + lines.count && ways < bot->budget.ways; line++) {
            bool is_new = line->worth > origin->worth || is_same_menu(&origin->question, &line->question);
            for (int earlier = 1; earlier <= ways; earlier++)
                is_new &= found->all[found->count - earlier].worth != line->worth;
            if (is_new) ends[ways++] = line->end, add_line(found, *line);
        }
        release(mark, ends, ways);
    }
}

static Line best_turn(Bot *bot, Lookahead *look) {
    enum { MOST_ACTIONS = 8 };
    Line best = look->start, beam[bot->budget.beam];
    Hash seen[1 + bot->budget.beam * MOST_ACTIONS];
    *beam = best, *seen = likeness(best.end);
    int width = 1, idle = 0, seen_count = 1, mark = scratch_count;
    look->keeps_ends = true;
    for (int actions = 0; actions < MOST_ACTIONS; actions++) {
        Lines found = {0};
        for (int each = 0; each < width; each++) add_actions_from(bot, look, beam + each, &found);
        sort_lines(found, ranks_higher);
        bool has_gained = found.count && ranks_higher(found.all, &best);
        if (has_gained) best = *found.all;
        idle = has_gained || !actions ? 0 : idle + 1;
        if (best.worth >= WIN / 2 || idle > bot->budget.patience) break;
        Position *ends[bot->budget.beam];
        width = 0;
        for (int each = 0;
             each < found.count && width < (look->moves < bot->budget.plan ? bot->budget.beam : 1); each++) {
            if (!is_same_menu(&look->start.question, &found.all[each].question)) continue;
            Hash key = likeness(found.all[each].end);
            bool is_new = true;
            for (int earlier = 0; earlier < seen_count; earlier++) is_new &= seen[earlier] != key;
            if (is_new)
                seen[seen_count++] = key, ends[width] = found.all[each].end, beam[width++] = found.all[each];
        }
        release(mark, ends, width);
    }
    look->keeps_ends = false;
    release(mark, 0, 0);
    return best;
}

static Line best_line(Bot *bot, Position *s, const Question *question) {
    Lookahead look = lookahead(s, &bot->chance, bot->budget);
    if (bot->searches) {
        Value index = solved_answer(&bot->solver, look.start.end, &bot->chance);
        if (index < 0 && look.judge->has_rivals)
            index = most_promising(look.start.end, &bot->chance, bot->budget.playouts);
        if (index >= 0) return with_step(&(Line){.end = s, .is_certain = true}, index);
    }
    if (!is_menu(s->choice)) return best_answer(&look);
    if (bot->searches && !is_same_menu(&bot->planned_menu, question)) {
        Line line = best_turn(bot, &look);
        bot->planned_menu = line.is_certain ? *question : (Question){0};
        if (line.length) return line;
    }
    return best_action(bot, &look);
}

static bool offers_characters(Bot *bot, Position *s) {
    Value thing = at(s->options, 0);
    if (s->choice->shape != THING_SHAPE || !is_a(thing, 1, FIRST_SPACE - 1) || controller(s, thing) ||
        space_of(s, thing))
        return false;
    Position *trial = sample_of(s, s->player, &bot->chance, true);
    try_choosing(trial, 0);
    return controller(trial, thing);
}

static bool is_dithering(Bot *bot, Position *s, const Question *question) {
    if (!is_menu(s->choice)) return false;
    if (is_same_menu(&bot->menu, question)) bot->actions++;
    else if (!bot->menu.choice || !is_within(&bot->menu, s)) bot->menu = *question, bot->actions = 0;
    return bot->actions > 30 && !below(&bot->chance, 2);
}

static Value answer_of(Bot *bot, Position *s) {
    if (!s->choice) give_up();
    Question question = question_at(s);
    Value count = length(s->options);
    if (is_dithering(bot, s, &question) || (!bot->menu.choice && offers_characters(bot, s))) {
        bot->planned = 0;
        return below(&bot->chance, count);
    }
    const Step *next = bot->planned ? bot->plan + bot->planned - 1 : 0;
    if (!next || next->player != s->player || next->choice != s->choice || next->count != count) {
        bot->planned = 0;
        if (count == 1) return 0;
        Line line = best_line(bot, s, &question);
        MAKE_ROOM(bot->plan, (size_t)line.sure, bot->plan_room);
        for (const Step *step = line.last; step; step = step->before)
            if (line.length-- <= line.sure) bot->plan[bot->planned++] = *step;
    }
    checked(0, bot->planned);
    return bot->plan[--bot->planned].index;
}
