"""Tells the characters that the seats play from the pets and guests that they also come to control."""

from rulewright.runtime import State


class Characters:
    """A character is of the kind that its seat first controls, or was on offer beside that first one."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._offered: list[int] = []
        self._chosen = 0
        self._kinds: set[str] = set()
        self.seats: dict[int, int] = {}

    def note_answer(self, index: int) -> None:
        assert self._state.decision is not None
        options = self._state.decision.options
        is_of_things = options.choice.shape in ("thing", "name", "told")
        self._offered, self._chosen = (options.values, options.values[index]) if is_of_things else ([], 0)

    def note_control(self, gained: dict[int, int]) -> None:
        """By thing, the seat that has come to control it since the last decision."""
        things, seated = self._state.schema.things, set(self.seats.values())
        firsts = [thing for thing, seat in gained.items() if seat not in seated]
        if self._chosen in firsts:
            firsts = [each for each in self._offered if each]
        elif self._kinds & {things[each].kind for each in firsts}:
            firsts = []
        self._kinds |= {things[each].kind for each in firsts if self._owner_of(each) not in gained}
        for thing, seat in gained.items():
            if things[thing].kind in self._kinds:
                self.seats.setdefault(thing, seat)

    def _owner_of(self, thing: int) -> int:
        fields = self._state.schema.named_fields(thing)
        return next((each.read(self._state, thing) for each in fields if each.name == "owner"), 0)
