"""Tell the columns in which the designer tracks their work on each card, and how it fared in tests."""

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.answers import flags_in
from cardgen.deck.inference.words import unaccented, word_set
from cardgen.new import column_words as words
from cardgen.new.columns import SheetColumn

STAGES = word_set(
    "done todo to_do wip tbd draft drafted sketch sketched final finished pending in_progress not_started started"
    " missing needed need have ordered commissioned approved review in_review placeholder tested untested testing redo"
    " fertig offen entwurf skizze fehlt erledigt in_arbeit fait à_faire en_cours terminé brouillon manque listo lista"
    " hecho pendiente terminado terminada borrador boceto probar falta en_pruebas pronto feito pendente rascunho fatto"
    " da_fare bozza gotowe do_zrobienia szkic готово в_работе черновик 完成 未完成 待定 草稿 済 未 未着手 作業中 ラフ"
)
"""What the designer types beside a card that is, or is not yet, finished."""
TRIALS = word_set("playtest playtests playtesting playtester playtesters testing testers testspiel 测试 テスト")
VERDICTS = word_set("too op overpowered underpowered balanced fun funny laughs boring confusing liked")
"""Over a column of yes and no, these ask what the designer thinks of a card."""


def tracks_work(column: SheetColumn) -> bool:
    said = set(column.words)
    is_from_tests = column.says(TRIALS) or column.words[-2:] == ["so", "far"]
    if is_from_tests and not column.says(vocabulary.TEXT):
        return True
    if not (column.is_ticked or flags_in(column.values)):  # A few cells may say `maybe`.
        return _holds_stages(column)
    is_finished = column.says(words.FINISHED) and len(said - words.LINKS - words.CARD - {"is"}) <= 2
    is_a_verdict = column.says(VERDICTS) and column.heading.endswith("?")
    return is_finished or is_a_verdict or said - words.CARD - {"is"} == {"new"}


def _holds_stages(column: SheetColumn) -> bool:
    """Tell cells such as `done` and `sketch`, whatever their heading. A game may have one such word, as `Final`."""
    cells = [unaccented("_".join(text.lower().split())) for text in column.answers]
    stages = [cell for cell in cells if cell in STAGES]
    return len(set(stages)) > 1 and 3 * len(stages) >= 2 * len(cells)
