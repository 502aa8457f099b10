"""Checking and compiling rules, and asking what they say."""

from .. import ir
from ..backends.evaluator import Evaluator, Names, Step, Unseen, Working
from ..check import compile_setups, has_choices, review
from ..declare import KEYWORDS
from ..declare.cells import cell_text
from ..declare.columns import Wanted, folded, heading_of, heading_row, mapping_of, wanted_for
from ..declare.kinds import is_demand
from ..declare.maps import layer_of
from ..declare.routines import doer_of
from ..declare.rows import grid_of
from ..declare.rules import is_hint, is_rule, rule_named
from ..declare.sheet_files import sheets_named
from ..declare.syntax import header_of, is_parameter, look_up, marked
from ..declare.tables import own_setting
from ..declare.units import read_units
from ..declare.unparse import block_text, player_counts, unmarked, worded
from ..incremental.setups import try_setups
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import (
    Node,
    bare,
    conjuncts,
    free_locals,
    is_prim,
    nodes,
    rewrite_all,
    rewrite_blocks,
    statements,
)
from ..lower.clauses import ENDINGS
from ..model import Decl, Field, Kind, Map, Rule, ThingDef, Unit, types
from ..model.types import NUMBER, Tag, Type, with_article
from ..phrases.chart import Chart, best, fields_called
from ..phrases.reading import Pattern, Reading
from ..phrases.scope import Scope
from ..phrases.synonyms import synonyms_of
from ..pipeline import (
    analyse,
    analyse_sound,
    compile_lowered,
    compile_sources,
    compiler_limits,
    compiling_again,
    ir_text,
    wired,
)
from ..query.analysis import Analysis
from ..query.cast import Cast
from ..query.counterparts import counterparts
from ..query.facts import Fact, Key, facts_of
from ..query.option_facts import OPTIONS, option_facts_of
from ..query.rehearsal import Rehearsal
from ..stages.lowered import Action, Lowered
from ..stages.phrase import RAW, Level, Phrase, Slot
from ..stages.signatures import ActionDef, Table, ValueDef
from ..stages.things import kind_in
from ..stages.wired import Wired
