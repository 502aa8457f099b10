// The native runtime, as one unit. It is the same for every game, and learns about one from `Description`.

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static struct {
    long long size, first_space, places, first_seat, place_at;
} layout;
#define SIZE layout.size
#define FIRST_SPACE layout.first_space
#define PLACES layout.places
#define FIRST_SEAT layout.first_seat
#define PLACE_AT layout.place_at

#include "rules.h"

#define LIST(...) list_of(sizeof((Value[]){__VA_ARGS__}) / sizeof(Value), (Value[]){__VA_ARGS__})
#define RECORD(...) record_of(sizeof((Value[]){__VA_ARGS__}) / sizeof(Value), (Value[]){__VA_ARGS__})
#define FOR_EACH(item, value) for (List *list_ = as_list(value); list_; list_ = 0) FOR(item, list_)

// Each part uses only those before it.
#include "description.h"
#include "memory.c"
#include "maps.c"
#include "lists.c"
#include "python.c"
#include "fields.c"
#include "boards.c"
#include "chance.c"
#include "knowledge.c"
#include "pieces.c"
#include "play.c"
#include "sampling.c"
#include "evaluation.c"
#include "lookahead.c"
#include "mcts.c"
#include "solver.c"
#include "bots.c"
#include "module.c"
