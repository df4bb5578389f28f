"""List the words that designers put in headings, in the commoner languages, by what the column holds."""

import re
from collections.abc import Collection

from cardgen.deck.inference.counts import COPIES_WORDS
from cardgen.deck.inference.words import plain_words, word_set

CARD = word_set(
    "card cards karte karten carte cartes carta cartas karta karty kaart kort kártya lap карта карты"
    " 卡牌 卡片 カード 카드"
)
TITLE = word_set(
    "title titles name names"
    " cardname cardtitle titel kartenname titre nom nombre título nome titolo naam navn namn nimi nazwa tytuł název"
    " jméno név isim nume nama название имя назва όνομα 名前 名称 名稱 名字 卡名 カード名 卡牌名称 卡牌名 牌名"
    " 标题 이름 카드명 bezeichnung denominazione intitulé заголовок 標題 タイトル 제목 ชื่อ név megnevezés"
)
TYPE = word_set(
    "type types subtype supertype kind suit faction class category element school tribe race tag tags traits rarity"
    " typ kategorie fraktion seltenheit catégorie famille rareté tipo categoría classe clase facción rareza raridade"
    " soort rodzaj тип класс редкость 类型 類型 卡牌类型 种类 種類 タイプ 属性 稀有度 종류"
    " genre tipologia categoria rarità fazione facção palo naipe frakcja kategoria klasa rzadkość druh típus категория"
    " фракция масть 类别 類別 阵营 种族 種族 レアリティ 타입 seme tyyppi"
)
COST = word_set(
    "cost price mana kosten preis coût prix coste costo precio custo preço prezzo koszt cena стоимость цена"
    " 费用 費用 耗能 コスト 비용 cout prijs pris costi custos costes költség 花费 消耗 价格 코스트"
)
TEXT = word_set(
    "text rule rules effect effects ability abilities description desc descr descrip special action question answer"
    " prompt body content regel regeln effekt fähigkeit beschreibung frage texte effet effets règle règles capacité"
    " pouvoir texto efecto efeito habilidad habilidade descripción descrição pregunta pergunta testo effetto"
    " descrizione tekst beschrijving opis efekt popis текст описание эффект 效果 描述 説明 効果 テキスト 能力 효과 설명"
    " wirkung aktion antwort réponse respuesta resposta regla reglas regra regras abilità azione acción ação treść"
    " domanda vraag pytanie otázka zdolność działanie efekty leírás hatás képesség свойство способность вопрос ответ"
    " 技能 说明 說明 内容 內容 스킬 능력"
)
FLAVOUR = word_set(
    "flavor flavour flavortext flavourtext fluff quote lore snark quip tagline story zitat citation ambiance cita"
    " subtext ambientación citazione cytat цитата フレーバー"
)
PICTURE = word_set(
    "image images img art artwork picture pic illustration photo portrait icon bild imagen imagem immagine icône icono"
    " afbeelding plaatje obraz obrázek картинка изображение 图片 圖片 画像 이미지"
    " arte ilustración ilustração illustrazione grafik grafika obrazek foto icone иконка イラスト 图标 插图"
)
STAT = word_set(
    "attack atk defense defence health hp power strength toughness damage speed level value points vp range life"
    " angriff stärke punkte wert attaque force valeur niveau ataque defensa defesa vida valor puntos nivel атака"
    " 攻击 攻撃"
)
HEADING_WORDS = TITLE | TYPE | COST | TEXT | FLAVOUR | PICTURE | STAT | COPIES_WORDS | word_set("id count amount notes")
OF_THE = word_set("de del du la da do di della der des")
RUN_TOGETHER_TITLE = re.compile("([A-Za-z][a-z]{2,15})(?:name|title)$")
WORD_BREAK = re.compile(
    r"(?<=[a-zà-ÿ])(?=[A-Z])|(?<=[^\W\d_])(?=\d)|(?<=\d)(?=[A-Z][a-z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})"
)


def heading_words(heading: object) -> list[str]:
    """Split a heading such as `cardName` or `Action2` into words, in lower case and with no accents."""
    return plain_words(WORD_BREAK.sub(" ", str(heading)))


def is_heading(cell: object) -> bool:
    """Tell whether a cell reads as the heading of a column of cards, such as `Name` or `Card cost`."""
    words = [word for word in heading_words(cell) if word not in OF_THE] if len(str(cell)) < 40 else []
    return len(words) <= 2 and not HEADING_WORDS.isdisjoint(words) and not str(cell).endswith(".")


def shared_start(cells: Collection[object]) -> str:
    """Find the word that starts headings such as `spellname` and `spelltext`, if a row has them."""
    texts = [cell for cell in cells if isinstance(cell, str) and cell not in HEADING_WORDS]
    for start in (title[1] for title in map(RUN_TOGETHER_TITLE.match, texts) if title):
        endings = {heading_words(text.removeprefix(start))[0] for text in texts if re.match(f"{start}[a-z]", text)}
        if not HEADING_WORDS.isdisjoint(endings - TITLE):
            return start
    return ""


def with_start_apart(cell: object, start: str) -> str:
    """Write `spelltext` as `spell text`."""
    return re.sub(f"^{start}(?=[a-z]{{2}})", f"{start} ", str(cell)) if start else str(cell)
