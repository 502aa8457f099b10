"""Hypothesis strategies for untidy rules text."""

from hypothesis import strategies as st

GAPS = st.sampled_from(["", " ", " ", "  ", "\t", "\u00a0"])
ATOMS = st.sampled_from(
    [
        "a",
        "the",
        "yes",
        "no",
        "and",
        "龍",
        "e\u0301",
        "x\u200by",
        "1",
        "2nd",
        '"# |"',
        "“b  c”",
        *"+-−*/=<>.,",
    ]
)
COMMENTS = st.sampled_from(["", "", "", "#", "# it's \"so", "#  | x: "])
CELLS = st.sampled_from(["", "a", "#", "龍", "b c", "-", "--", '"d"'])


@st.composite
def runs(draw, margin, depth=0):
    text = draw(st.sampled_from(["a", "go", "-", "3"]))
    for _ in range(draw(st.integers(0, 4))):
        sort = draw(st.integers(0, 9))
        if sort == 0 and depth < 2:
            text += f"{draw(GAPS)}({draw(runs(margin, depth + 1))}{draw(GAPS)})"
        elif sort == 1:
            between = draw(st.sampled_from(["", "\n", "# between\n"]))
            text += f",{draw(COMMENTS)}\n{between}{margin}{' ' * draw(st.integers(1, 6))}b"
        else:
            text += draw(GAPS) + draw(ATOMS)
    return text


@st.composite
def blocks(draw, margin="", depth=0):
    text = ""
    for _ in range(draw(st.integers(1, 3))):
        text += draw(st.sampled_from(["", "", "\n\n", "# above\n", "   # above\n", f"{margin}# above\n"]))
        sort, inner = draw(st.integers(0, 4)), margin + draw(st.sampled_from([" ", "   ", "\t", " " * 8]))
        if sort == 0:
            text += f"{margin}{draw(st.sampled_from(['map', 'table of A']))}:\n"
            for row in draw(st.lists(st.lists(CELLS, min_size=1, max_size=3), min_size=1, max_size=3)):
                text += f"{inner}|{draw(GAPS)}{draw(st.sampled_from(['|', ' ', ' | '])).join(row)}\n"
        elif sort < 3 and depth < 3:
            text += (
                f"{margin}{draw(runs(margin))}{draw(GAPS)}:{draw(COMMENTS)}\n{draw(blocks(inner, depth + 1))}"
            )
        else:
            text += f"{margin}{draw(runs(margin))}{draw(GAPS)}{draw(COMMENTS)}\n"
    return text
