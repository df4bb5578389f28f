"""Read what the name of a tab, or the title of a section, says about its rows."""

import re

from cardgen.deck.inference import heading_words
from cardgen.deck.inference.counts import CARDS_WORDS
from cardgen.deck.inference.words import word_set

CARD_TABS = CARDS_WORDS | word_set(
    "card cardlist deck decks karte carta karty карты колода mazo baralho 牌 卡 カード 카드"
)
LISTS = word_set("data database db pool set text texts table master sheets designs design")
DISCARDED = word_set(
    "removed cut cuts deleted deprecated unused scrapped rejected obsolete archive archived backup bak ideas idea"
    " omitted brainstorm brainstorming wip todo retired backlog scratch scratchpad sandbox maybe maybes wishlist"
    " outtakes"
    " gestrichen entfernt archiv ideen supprimées idées brouillon eliminadas descartadas borrador ideias rascunho"
    " geschrapt verwijderd ideeën verworfen retirées abandonnées removidas cortadas eliminate usunięte odrzucone"
    " vyřazené удалённые вырезано idee scartate pomysły архив идеи черновик 废弃 废案 弃用 备份 草稿 想法 脑洞 ボツ"
    " 没案 アイデア"
)
SET_ASIDE = re.compile(
    "discarded|dropped|shelved|outdated|graveyard|bin|binned|ignore|temp|unfinished|proposed|potential|possible|suggestions"
    "|not (?:used|in use|in game)|(?:work )?in progress|to do"
    "|cutting room(?: floor)?"
)
"""These mean unused cards only as a whole name: `Graveyard`, but not `Graveyard events`."""
NOT_TO_BE_USED = re.compile(r"\b(?:do not|dont) (?:use|print)\b")
OUTDATED = word_set(
    "old older previous prev legacy copy draft drafts tmp alt alte ancien ancienne anciennes"
    " copie kopie copia cópia vieja viejo antigua antiga vecchia viejas antiguas antigas vecchie stare старые старое"
    " копия 旧 旧版 副本"
)
CURRENT = word_set(
    "new final finished current latest remastered neu neue aktuell nouvelles nuevas actual novas nuove новые 新 新版"
)
ORIGINAL = word_set("original originals orig og")
"""These name either the first version of a deck, or the base game beside its expansions."""
STAGES = OUTDATED | CURRENT | ORIGINAL | word_set("revised updated rework reworked redesign working print export all")
TRIALS = word_set("test tests testing playtest playtests playtesting template templates example examples 模板 测试")
SOMETIMES_DECKS = word_set(
    "economy history changes progress tasks results feedback planning schedule budget costs credits scoring scores"
    " inspiration marketing funding shopping agenda"
)
WORKING = TRIALS | SOMETIMES_DECKS
WORKING |= word_set(
    "stats statistics statistic balance balancing analysis analytics summary totals total counts tally distribution"
    " breakdown math maths calc calcs calculations calculator formulas pivot chart charts graph graphs curve"
    " lookup lookups settings config configuration options validation dropdown dropdowns enums constants variables"
    " parameters params defines meta metadata schema manifest ui index contents toc"
    " dictionary approval changelog log notes readme help guide howto about instructions info glossary legend"
    " syntax faq errata checklist tracker roadmap pricing bom localization localisation translations strings i18n"
    " outline publishers expenses note prep simulation sim probabilities probability odds overview dashboard"
    " compare comparison glossar glossaire glosario glossário glossario woordenlijst słowniczek глоссарий orçamento"
    " presupuesto devis preventivo begroting kosztorys смета kalkulation statistik statistiken notizen übersicht"
    " auswertung legende anleitung statistiques équilibrage calculs résumé légende estadísticas resumen notas leyenda"
    " estatísticas resumo statistiche totale riepilogo legenda statystyki notatki статистика сводка баланс заметки 统计"
    " 統計 説明 说明 平衡 汇总 日志 集計 メモ スケジュール 履歴 记录"
)
GUIDE_OR_TASK = re.compile(
    r"^(?:how to|read me|read first|start here|open questions)\b|\bto (?:order|buy)$|^story ?board$"
    r"|^art(?:work)? (?:direction|briefs?|list|prompts?|requests?|style)$"
)
REFERENCE = word_set(
    "keywords keyword icons icon symbols tags rules rulebook reference key lists types values colors colours rarity"
    " rarities mechanics terms definitions regeln règles reglas regras regole zasady правила 规则 关键词 词条 ルール"
)
"""These name a glossary or a lookup, unless the name also says cards."""
COMPONENTS = word_set(
    "components component parts material materials spielmaterial komponenten matériel composants componentes"
    " materiales materiais componenti materiale elementy komponenty компоненты 配件 内容物 コンポーネント"
)
"""These name a list of what is in the box, or else a deck of things to build with."""
LANGUAGES = word_set(
    "en eng english de ger german deutsch fr french français es spanish español it ita italian italiano pt portuguese"
    " português nl dutch nederlands pl polish polski ru russian русский ja jp japanese 日本語 zh cn chinese 中文"
)
SERIES = word_set(
    "player p team age era act level tier round stage phase chapter red blue green yellow black white purple orange"
)
"""Decks with these in their names often hold the same cards, once for each player or age."""
UNNAMED = re.compile(
    r"(?:Sheet|Tabelle|Tabellenblatt|Feuil|Feuille|Hoja|Planilha|Página|Folha|Foglio|Blad|List|Arkusz|Munka|Munkalap"
    r"|Taul|Ark|Sayfa|Лист|Аркуш|工作表|シート|시트) ?[0-9]+"
)
FILLER = re.compile(r"v?\d+|v|of|de|von|do|to|for|and|not|list|version|sheet|stuff|other|more|future|later|pile")
VERSION_NUMBER = re.compile(r"(?:(?<![a-z])(?:v(?:ersion)?|rev)[ .]?|\b(?=0\.[0-9]))([0-9][0-9.]{0,20})", re.IGNORECASE)
DATE = re.compile(r"(?<![0-9])(20[0-9]{2})[-_. ]?([01][0-9])[-_. ]?([0-3][0-9])(?![0-9])")
UNSPACED = re.compile("[\u3040-\u9fff]{2}")
UNSPACED_REFERENCE = tuple(filter(UNSPACED.match, REFERENCE))
AS_DISCARDED = "is named as old or unused cards"
AS_NOTES, AS_GLOSSARY = "is named as notes or figures", "is named as a glossary"


def says(name: str, words: frozenset[str]) -> bool:
    """Tell whether a name has one of these words. Chinese and Japanese put no spaces between them."""
    own = heading_words(name)
    unspaced = "".join(word for word in own if UNSPACED.search(word))
    return not words.isdisjoint(own) or any(word in unspaced for word in words if unspaced and not word.isascii())


def says_cards(name: str) -> bool:
    """Tell `Event cards` and `Card list` from `Card types`."""
    words = [word for word in heading_words(name) if not FILLER.fullmatch(word) and word not in LISTS | CURRENT]
    return bool(words) and (says(words[-1], CARD_TABS) or not CARDS_WORDS.isdisjoint(words))


def reason_in_name(name: str, all_names: list[str]) -> str:
    """Say why a tab with this name is not cards, or give a blank."""
    words = heading_words(name)
    elsewhere = {word for other in all_names if other != name for word in heading_words(other)}
    # `Old spells` is an old version where another tab has spells. `Old Gods` is a deck.
    rest = {word for word in set(words) - OUTDATED - CARD_TABS - elsewhere if not FILLER.fullmatch(word)}
    is_set_aside = SET_ASIDE.fullmatch(" ".join(word for word in words if word not in CARD_TABS))
    is_set_aside = is_set_aside or NOT_TO_BE_USED.search(" ".join(words))
    if says(name, DISCARDED) or is_set_aside or (OUTDATED.intersection(words) and not rest):
        return AS_DISCARDED
    if GUIDE_OR_TASK.search(" ".join(words)) or (says(name, WORKING) and (words[-1] not in CARD_TABS or "of" in words)):
        return AS_NOTES
    subject = [word for word in words if word not in STAGES and not FILLER.fullmatch(word)] or words
    names_a_reference = subject[-1] in REFERENCE or subject[-1].endswith(UNSPACED_REFERENCE)
    if names_a_reference and not (says_cards(name) and len(words) > 2):
        return AS_GLOSSARY
    return ""


def heads_discarded_rows(title: str) -> bool:
    """Tell a section's title such as `Cut cards` or `Ideas for later` from a card's, such as `Deep Cut`."""
    words = {word for word in heading_words(title) if not FILLER.fullmatch(word)} - CARD_TABS - CURRENT
    words -= {"dont", "print", "use"}
    is_to_do = heading_words(title)[:2] == ["to", "do"]
    return (is_to_do and not words) or (bool(words) and words <= DISCARDED | {"old", "notes"})


def version(name: str) -> list[int]:
    if date := DATE.search(name):
        return [int(part) for part in date.groups()]
    found = VERSION_NUMBER.search(name)
    return [int(digits) for digits in found[1].split(".") if digits] if found else []


def _subject(name: str) -> set[str]:
    bare = VERSION_NUMBER.sub("", DATE.sub("", name))
    return set(heading_words(bare)) - CARD_TABS - CURRENT - LANGUAGES - {"alpha", "beta", "", " "}


def is_older(name: str, other: str) -> bool:
    """Compare names such as `Spells v1` and `Spells v2`, or `Version 0.7` and `0.9 Alpha`."""
    return bool(version(name)) and version(name) < version(other) and _subject(name) in (set(), _subject(other))


def is_original_of(name: str, other: str) -> bool:
    """Compare names such as `Original spells` and `Spells`."""
    return says(name, ORIGINAL) and not says(other, ORIGINAL) and _subject(name) - ORIGINAL == _subject(other)


def is_translation(name: str, other: str) -> bool:
    """Compare names such as `Cards DE` and `Cards`, or `Deutsch` and `English`."""
    is_language, other_is_language = (heading_words(each)[-1] in LANGUAGES for each in (name, other))
    return is_language and (other_is_language or _subject(name) == _subject(other))


def are_unrelated(name: str, other: str) -> bool:
    """Tell names such as `Crows` and `Foxes` from those that may be of two versions, such as `Spells` and `Final`."""
    subjects = [{word for word in _subject(each) if not FILLER.fullmatch(word)} - LISTS for each in (name, other)]
    is_a_stage = any(UNNAMED.fullmatch(each) or says(each, STAGES) or version(each) for each in (name, other))
    return all(subjects) and subjects[0].isdisjoint(subjects[1]) and not is_a_stage


def are_in_series(name: str, other: str) -> bool:
    """Tell names such as `Player 1` and `Player 2`, or `Red deck` and `Blue deck`."""
    words, other_words = heading_words(name), heading_words(other)
    return len(words) == len(other_words) and says(name, SERIES) and says(other, SERIES)
