"""Rules in a player's English."""

from ..declare.comments import is_explained
from ..english.built_ins import shape_of
from ..english.comments import comment_on, for_players
from ..english.excerpts import fact_in_words, rule_in_words
from ..english.expressions import Renderer, Voice
from ..english.layout import Text
from ..english.nouns import label_of
from ..english.phrases import heading_of
from ..english.readings import Readings
from ..english.statements import clauses, rule_text, statements
from ..english.things import effects_of, labelled, own_text, renderer_for, table_texts
from ..english.titles import titles_in_words
from ..model.kinds import kind_word
