"""List the words in headings that tell a designer's working columns from those that players read."""

import re

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.words import unaccented, word_set


def heading_pattern(*patterns: str) -> re.Pattern[str]:
    """Match any of these among a heading's words. A star stands for any ending, as words change theirs."""
    choices = "|".join(unaccented(pattern).replace("*", r"\w*") for pattern in patterns)
    return re.compile(rf"\b(?:{choices})\b")


LINKS = word_set("of the de del du la da do di della der des")
VAGUE_GROUPS = vocabulary.CARD | word_set(
    "stats stat statistics info data details general basic basics main core rule rules gameplay game printed print on"
    " the face values numbers attributes properties werte"
)
"""Over several columns, these say nothing of what each number is."""
PROGRESS = word_set(
    "todo status changelog version revision updated modified created edited timestamp enabled enable disabled"
    " implemented done ok tested playtested approved reviewed finished printed deprecated wip versión versão revisão"
    " versione версия 版本 temp tmp unused proofread"
)
FINISHED = word_set(
    "complete completed final finalized finalised checked verified confirmed proofed made added coded programmed"
    " scripted written designed illustrated uploaded imported exported generated rendered translated working works"
    " painted sketched inked laminated sleeved photographed good keep fun fixed review test"
    " fertig erledigt umgesetzt implementiert gedruckt hecho terminado listo implementado implementada feito pronto"
    " getestet testé testée probado probada testado testada testato testata klaar gereed getest hotovo gotowa готов"
    " finie terminée lista hecha pronta feita fatta drawn gezeichnet dessiné dibujado getekend 済 완료"
    " provato provata fatto disegnato fait terminé implémenté imprimé validé gotowe готово реализовано 完成 实装 実装"
)
"""Over a column of ticks, these track the designer's progress."""
CUT = word_set("cut removed deleted deprecated scrapped obsolete")
"""Alone in a cell, these say that a card is out of the game."""
REMARKS = word_set(
    "note notes comment comments idea ideas thoughts remark remarks feedback changes inspiration"
    " idee ideen idée idées ideia ideias"
    " notiz notizen kommentar kommentare bemerkung bemerkungen anmerkung anmerkungen remarque remarques commentaire"
    " commentaires nota notas comentario comentarios observações observaciones commenti opm opmerking opmerkingen uwagi"
    " notatki komentarz poznámka poznámky megjegyzés примечание примечания комментарий заметки 备注 備註 備考 メモ 비고"
    " obs observação commento appunti notities anteckningar kommentarer huom huomiot notlar catatan 思路 コメント 메모"
    " commentary 点评 點評"
)
REASONS = word_set(
    "rationale reasoning purpose intention justification synergy synergies combos implementation evaluation concerns"
    " suggestion suggestions inspired based playstyle dev developer playtest playtesting"
)
"""Beside a column of rules, these head the thinking behind a card."""
SKILLS = word_set("skill skills passive spell properties perk benefit behavior behaviour")
LATER = word_set("new current final")
EARLIER = word_set("old older previous prev former original orig legacy draft alte ancien ancienne anterior 旧")
"""Before or after another column's heading, these mark what it used to say."""
DESIGNER = word_set(
    "design designer designers dev developer playtest playtesting balance internal admin intern interne art artist"
    " print"
)
BALANCING = word_set(
    "balance balancing est estimated estimate average avg mean median ratio efficiency ev sum subtotal total winrate"
    " probability likelihood odds calc maths calculated computed formula expected deviation stdev variance valuation"
    " adj adjustment checksum checksums chars wordcount diff difference theoretical suggested projected"
    " weighted normalized normalised"
    " moyenne durchschnitt promedio summe somme suma somma soma сумма расчёт berechnet calculé calculado średnia průměr"
    " coefficient koeffizient レシオ 期待値 平均 合計 比率 性价比 期望"
)
FILE_SETTINGS = word_set(
    "template layout font fontsize filename file filepath path folder dir url link href json js html css svg xml sql"
    " latex tex offset palette rgb rgba cmyk hex prefab sfx vfx classname qr"
    " szablon sjabloon šablona sablon テンプレート vorlage plantilla gabarit datei fichier archivo arquivo шаблон 模板"
)
"""A heading that ends in one of these is for a program."""
LOCALES = word_set("language lang langue sprache idioma locale")
"""These are for a program where many cards share one."""
PROGRAMS = word_set("parsed enum debug script scripts scripting json backend internal unity godot tts")
"""Beside a column of rules, these head the same rules for a computer."""
DRAWING = word_set(
    "frame border background bg foreground fg overlay mask watermark style sprite asset graphic sound audio"
    " animation anim model script function func method handler callback class scale zoom rotation align alignment"
    " opacity margin padding spacing ref rahmen hintergrund cadre fond fondo fundo marco sfondo"
)
"""These may also be words of a game, so the cells must look like a program's too."""
DRAWINGS = word_set(
    "visual visuals sketch imagery graphics drawing doodle clipart illu illus illo visuel dessin dibujo desenho"
    " zeichnung motiv disegno tekening rysunek ilustracja ilustrace kresba арт рисунок иллюстрация 插画 美术 配图 絵"
    " 그림 일러스트"
)
DRAWN_PARTS = word_set("font text title name box frame border background bg foreground fg stroke fill outline banner")
FRAMES = word_set("template layout frame frames border borders background backgrounds bg banner style 底图 背景 边框")
MEASURES = word_set(
    "size x y w h width height scale zoom offset rotation align alignment position pos opacity bold italic"
    " taille police größe tamaño tamanho"
)
LENGTHS = word_set("length len characters letters")
PAID_IN = word_set("energy resource resources")
COLOURS = word_set("color colour farbe couleur colore cor kolor kleur barva szín цвет 颜色 顏色 色")
SWITCHES = word_set(
    "print include included export render generate show hide visible display active ignore skip"
    " toon zeige afficher mostrar mostra"
)
PARAMETERS = word_set("type kind value values val amount param params parameter parameters arg args target data code")
PLAIN_IDS = word_set("id ids uid uuid guid slug sku identifier")
"""These have no other meaning, so they head ids even where many cards share one."""
IDS = PLAIN_IDS | word_set("index idx key serial code código kod índice 编号 編號 序号 索引 番号")
ORDERS = word_set("nummer numer номер lp sort sorting order row seq sequence collector")
PLAYERS_NUMBERS = vocabulary.STAT | vocabulary.COST | {"rank"}
RELEASES = word_set("set expansion pack edition extension erweiterung 収録")
SETS = RELEASES | word_set("deck mazo baralho")
CREDITS = word_set(
    "artist author designer illustrator photographer credit credits copyright license licence イラストレーター"
)
SOURCES = word_set("source sources quelle fuente fonte źródło источник 出处 出典")
BACKS = word_set("back cardback verso rückseite dos reverso dorso retro")
OTHER_SIDE = word_set("reverse flip flipside backside")
BACK_SIDE = BACKS - {"dos"} | {"flipside", "backside"}
"""These mean a back wherever they stand in a heading, unlike `dos`, which is also Spanish for two."""
FRONT_SIDE = word_set("front frontside recto vorderseite anverso frente fronte")
ICONS = word_set("ico icon icons symbol symbols icône icone icono icona symbole símbolo ikona иконка 图标")
PLAIN_TEXT = word_set(
    "text rule rules description desc descr descrip body main regel regeln beschreibung texte règle règles texto"
    " descripción descrição testo descrizione tekst beschrijving opis popis текст описание 描述 説明 テキスト 설명"
)
"""These say only that a column holds the card's words, so they would make a poor label."""
PLACES = word_set("top bottom upper lower middle center centre small big large short long full")
"""After or before a word such as `Text`, these say where or how it was to be printed, which a label need not."""
ANSWERS = word_set(
    "answer answers solution antwort lösung réponse respuesta solución resposta risposta antwoord odpowiedź ответ 答案"
)
SAYINGS = word_set("phrase sentence statement content contents blurb message satz frase")
"""Over a card's only text, these would make a poor label too."""
GUESSED_WORDS = word_set(
    "word wort mot palabra palavra parola woord słowo слово taboo tabu tabou forbidden banned say interdit verboten"
    " prohibida proibida vietata verboden"
)
"""With a number, these head the lines of a card in a word game."""
LANGUAGES = word_set(
    "en eng english de ger deu german deutsch fr fra fre french français es esp spa spanish español it ita italian"
    " pt br por portuguese nl dutch pl polish ru rus russian zh cn tw chinese ja jp japanese ko kr korean cs cz hu sv"
    " chi zho chs cht jpn kor nld pol cze hun swe danish swedish norwegian finnish czech hungarian turkish ukrainian"
    " italiano português nederlands polski dansk svenska norsk"
)
