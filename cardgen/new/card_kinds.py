"""Tell from a tab's name what each of its rows is, as `Heroes` says that each is a hero."""

from cardgen.deck.inference import heading_words, vocabulary
from cardgen.deck.inference.counts import CARDS_WORDS
from cardgen.deck.inference.words import word_set

KINDS = word_set(
    "action adventure adventurer ally animal answer armor armour artefact artifact automa beast blessing boss bot"
    " bounty building challenge chance character chest clue community contract creature crew crisis curse customer dare"
    " destination disaster dungeon encounter enemy equipment event fate fortune gear goal guest hazard hero ingredient"
    " item landmark leader location loot minion mission monster objective obstacle omen place planet policy potion"
    " prompt quest question recipe relic role room scenario secret ship spell suspect technology ticket tile trap"
    " treasure trick unit upgrade vehicle villain weapon wonder worker"
    " aktion auftrag charakter einheit ereignis frage gebäude gegenstand gegner held kreatur ort rolle schatz waffe"
    " zauber ziel"
    " arme bâtiment défi ennemi équipement événement lieu monstre objectif objet personnage quête trésor"
    " acción arma criatura edificio enemigo evento hechizo héroe lugar misión monstruo objetivo objeto personaje"
    " pregunta tesoro ação ações feitiço herói inimigo itens missões monstro pergunta personagens tesouro"
    " azioni domande edifici eroi eventi incantesimi luoghi missioni mostri nemici obiettivi oggetti personaggi tesori"
    " akcje bohaterowie budynki postacie potwory przedmioty pytania wydarzenia zaklęcia zdarzenia"
    " враги герои действия заклинания здания локации монстры персонажи предметы события сокровища"
    " 角色 英雄 怪物 敌人 装备 道具 事件 建筑 任务 地点 法术 裝備 建築 任務 建物"
    " キャラクター アイテム イベント モンスター"
)
"""Many games have a deck of each of these."""
LONGEST_ENDING = 2


def names_a_deck(name: str) -> bool:
    """Tell a name such as `Enemies` or `Secret goals` from one such as `Enemy stats`."""
    words = [word for word in heading_words(name) if not word.isdigit()]
    return bool(words) and not KINDS.isdisjoint(_singulars(words[-1]))


def names_each_row(heading: str, name: str) -> bool:
    """Tell a heading such as `Hero` or `Hero name` in a table called `Heroes` or `Hero cards`."""
    own = [word for word in heading_words(heading) if word not in vocabulary.TITLE]
    subject = [word for word in heading_words(name) if word not in CARDS_WORDS and not word.isdigit()]
    if not heading or len(own) != 1 or not subject:
        return False
    # Many languages change a noun's last letter for the plural.
    changes_last_letter = len(own[0]) > 4 and own[0][:-1] == subject[-1][:-1]
    return changes_last_letter or own[0] in _singulars(subject[-1].removesuffix("karten"))


def _singulars(word: str) -> set[str]:
    """List what a word may be the plural of, with the word itself."""
    stems = (word[:-length] for length in range(1, LONGEST_ENDING + 1))
    return {word, word.removesuffix("ies") + "y", *(stem for stem in stems if len(stem) > 2)}
