"""Several answers in one request, and answers that the table gives by itself."""


def labels(page):
    return [option["label"] for option in page["decision"]["options"]]


def told(page):
    return [line["text"] for line in page["story"]]


def test_a_run_of_answers_stops_at_another_seat(serve):
    table = serve("tic-tac-toe")
    page = table.start("", "")
    assert told(table.do("choose", option=labels(page).index("b2"), then=["a1"])) == ["Crosses marked b2"]


def test_a_run_stops_at_the_first_key_that_is_not_offered_and_is_undone_whole(serve, duel):
    table = serve(duel)
    before = table.start("", "")
    walk = labels(before).index("Walk")
    page = table.do("choose", option=walk, then=["b2", "Fly", "Use Jab"])
    places = {thing["key"]: thing["place"] for thing in page["table"]["things"]}
    assert places["Knight"] == "b2" and not any("loses" in line for line in told(page))
    undone = table.do("undo")
    assert undone["table"] == before["table"] and not undone["canUndo"]


def test_a_fault_late_in_a_run_costs_nothing(serve, duel):
    table = serve(duel)
    before = table.start("", "")
    assert table.post("choose", option=labels(before).index("Walk"), then=["b2", "Fumble"])[0] == 400
    assert table.page() == before


def test_plain_answers_go_with_the_gesture_before_them_unless_everything_is_asked(serve):
    table = serve("tic-tac-toe")
    table.table.plain_answer = lambda state: 0 if state.decision.player == 1 else None
    table.start("", "")
    assert told(table.choose("b2")) == ["Crosses marked b2", "Noughts marked a1"]
    assert told(table.do("undo")) == []
    assert table.do("ask_everything", on=True)["asksEverything"]
    assert told(table.choose("b2")) == ["Crosses marked b2"]
    table.choose("a1")
    table.do("ask_everything", on=False)
    page = table.do("undo")
    assert told(page) == ["Crosses marked b2"] and page["viewer"] == "Noughts"
