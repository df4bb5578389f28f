"""Tell the columns in which the designer tracks their work on each card, and how it fared in tests."""

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.answers import flags_in
from cardgen.deck.inference.words import unaccented, word_set
from cardgen.new import column_words as words
from cardgen.new.column_words import heading_pattern
from cardgen.new.columns import SheetColumn

FROM_TESTS = heading_pattern(
    "playtest*|play test*|testeur*|testrunde*|testspiel*|testpartie*|speeltest*|плейтест*",
    "(?:in|from|by) (?:testing|tester*)|(?:testing|tester*) (?:note*|result*|status)|测试结果|テスト結果",
    "(?:in|from|aus|im|en|em|nos|nei|aux|w|z|на|в) (?:tests|testes|pruebas|testach|testów|тестах)|(?:in|last) test$",
    "so far|times (?:bought|played|picked|drawn|asked|used|chosen|drafted|won|taken)",
    "(?:win|pick|play|buy) (?:rate|pct|percent*)|^wr$|^(?:tried|tested) (?:at|in|with|on) .*",
    "(?:used|played) (?:in session|in my|yet)|*勝率|*胜率|達成率|採用率|승률",
)
OF_THE_WORK = heading_pattern(
    "checked|verified|tested$|proofread|geprüft|korrigiert|vérifié*|relue?s?|revisad*|verificad*|verificat[oa]|conferid*",
    "gecontroleerd|nagekeken|sprawdzon*|zkontrolov*|ověřen*|проверен*|*校对|*審核|*审核|*校正|*済み?",
    "(?:date|last) (?:added|changed|edit*|update*|used)|^days since$|(?:added|changed) (?:in|on|by)",
    "assigned to|assignee|change* (?:from|since|in|vs) (?:v|last|old|prev*)",
    "(?:suggested|proposed|submitted|entered) by|(?:handed|given) out|colou?red in|who (?:wrote|made|drew|is drawing)",
    "^(?:ver|vers|versie|verze|wersja|バージョン|버전)$",
)
TASKS = heading_pattern(
    "(?:to|needs?) (?:fix*|work|rework*|rewrit*|review*|art|edit*)|à (?:faire|revoir|corriger)",
    "da (?:fare|sistemare|rivedere)|do (?:poprawy|zrobienia)|por hacer|a fazer|^to do$|zu tun|te doen",
)
"""These are the players' tasks if most cards have one."""
NOT_FOR_PLAYERS = heading_pattern(
    "not (?:for (?:print*|players|pupils|students|the card)|on (?:the )?cards?|printed|shown)|(?:not|no longer) used$",
    "(?:dont|do not) print|nicht drucken|ne pas imprimer|no imprimir",
    "for (?:me|myself)$|(?:internal|designer|dev|my) (?:use|only)|spoilers?$",
    "i (?:have planned|got it|found it|hid it|think)|^why (?:i|its here|it exists|this card)",
    "^my (?:rating|score|opinion|take|rank*|thought*|note*)",
)
STAGES = word_set(
    "done todo to_do wip tbd draft drafted sketch sketched final finished pending in_progress not_started started ok"
    " missing needed need have ordered commissioned approved review in_review placeholder tested untested testing redo"
    " test keep tweak locked rewrite fertig offen entwurf skizze fehlt erledigt in_arbeit fait à_faire en_cours terminé"
    " brouillon manque à_revoir à_tester validé validée croquis listo lista hecho pendiente terminado terminada"
    " borrador boceto probar falta en_pruebas pronto pronta feito testar revisar rever ajustar pendente rascunho fatto"
    " da_fare bozza klaar schets gotowe gotowa do_zrobienia szkic hotovo готово готов готова в_работе черновик эскиз"
    " 完成 未完成 待定 草稿 済 未 未着手 作業中 ラフ 완료 미완 진행중"
)
"""What the designer types beside a card that is, or is not yet, finished."""
VERDICTS = word_set("too op overpowered underpowered balanced fun funny laughs herring boring confusing liked keep")
"""In a question, these ask what the designer thinks of a card, or means it for."""
OUTCOMES = word_set("win won pick picked play played bought")


def tracks_work(column: SheetColumn) -> bool:
    said, heading = set(column.words), " ".join(column.words)
    if NOT_FOR_PLAYERS.search(heading) or (column.says(VERDICTS) and _is_a_short_question(column)):
        return True
    is_about_work = is_a_test_result(column) or OF_THE_WORK.search(heading)
    is_a_task = TASKS.search(heading) and (column.filled_share < 0.6 or column.is_yes_or_no)
    if (is_about_work or is_a_task) and not column.says(vocabulary.TEXT):
        return True
    if not (column.is_ticked or flags_in(column.values)):  # A few cells may say `maybe`.
        return _holds_stages(column)
    is_finished = column.says(words.FINISHED) and len(said - words.LINKS - vocabulary.CARD - {"is"}) <= 2
    return is_finished or said - vocabulary.CARD - {"is"} == {"new"}


def as_stage(text: str) -> str:
    """Spell a cell as `STAGES` does."""
    return unaccented("_".join(text.lower().split()))


def _is_a_short_question(column: SheetColumn) -> bool:
    return column.heading.endswith("?") and len(column.words) <= 3 and not column.is_prose


def is_a_test_result(column: SheetColumn) -> bool:
    is_a_win_rate = "%" in column.heading and bool(column.wording) and OUTCOMES.issuperset(column.words)
    return is_a_win_rate or bool(FROM_TESTS.search(" ".join(column.words)))


def _holds_stages(column: SheetColumn) -> bool:
    """Tell cells such as `done` and `sketch`, whatever their heading. A game may have one such word, as `Final`."""
    if column.is_number or column.is_prose:
        return False
    cells = list(map(as_stage, column.answers))
    stages = [cell for cell in cells if cell in STAGES]
    return len(set(stages)) > 1 and 3 * len(stages) >= 2 * len(cells)
