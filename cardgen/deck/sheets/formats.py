"""Show a number as Excel does in a given number format (ECMA-376 part 1, 18.8.30 and 18.8.31).

A workbook doesn't say which country it was typed in, so signs and names are English, and the formats that
follow the computer's own setting give 2025-03-31. What can't be shown raises ValueError or ArithmeticError.
"""

import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

ISO_DATE = "yyyy-mm-dd"
BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??"},
    **dict.fromkeys((5, 6, 42), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8, 44), "$#,##0.00;($#,##0.00)"),
    **dict.fromkeys((14, *range(27, 32), *range(34, 37), *range(50, 59)), ISO_DATE),
    **{15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss"},
    **{22: f"{ISO_DATE} h:mm", 32: "h:mm", 33: "h:mm:ss", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0"},
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
}
DAY_ZERO = datetime(1899, 12, 30)
MONTHS = "January February March April May June July August September October November December"
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
TOKEN = re.compile(r'(?ais)"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.')
DATE_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.IGNORECASE | re.ASCII)
CONDITION = re.compile(r"\[([<>=]{1,2})(-?[0-9.]+)\]")
TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
DIGITS = ("0", "#", "?")
Tokens = list[str]


@lru_cache(256)
def _sections(code: str) -> list[Tokens]:
    sections: list[Tokens] = [[]]
    for token in TOKEN.findall(code[:255] or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def is_date(code: str) -> bool:
    return any(map(DATE_PART.fullmatch, _sections(code)[0]))


def show_text(text: str, code: str) -> str:
    section = _sections(code)[-1]
    return "".join(text if token == "@" else _literal(token) for token in section) if "@" in section else text


def show(number: float, code: str, first_day: int = 0) -> str:
    """Format a number. `first_day` is the day, counted from DAY_ZERO, that the workbook's dates start at."""
    tokens, sign = _choose(number, [section for section in _sections(code)[:3] if "@" not in section] or [["General"]])
    if any(map(DATE_PART.fullmatch, tokens)):
        return _date(number, tokens, first_day)
    size = Decimal(f"{abs(number):.15g}") * 100 ** tokens.count("%")
    if not any(token in DIGITS for token in tokens):
        general = f"{size:f}" if size >= 10**10 else f"{Decimal(f'{size:.10g}').normalize():f}"
        return sign + "".join(general if token.lower() == "general" else _literal(token) for token in tokens)
    exponent = next((at for at, token in enumerate(tokens) if token.lower() in ("e+", "e-")), None)
    if exponent is not None:
        return sign + _scientific(size, tokens[:exponent], tokens[exponent], tokens[exponent + 1 :])
    shown = _fraction(size, tokens) if "/" in tokens else _decimal(size, tokens)
    return (sign if re.search("[1-9]", shown.partition("/")[0]) else "") + shown


def _choose(number: float, sections: list[Tokens]) -> tuple[Tokens, str]:
    """Choose the section for this number, and the minus sign unless the section is for negative numbers only."""
    minus = "-" if number < 0 else ""
    conditions = [next(filter(None, map(CONDITION.fullmatch, section)), None) for section in sections]
    if not any(conditions):
        if number < 0 and len(sections) > 1:
            return sections[1], ""
        if number == 0 and len(sections) > 2:
            return sections[2], ""
        return sections[0], minus
    for section, condition in zip(sections, conditions, strict=True):
        if condition is None:
            return section, minus
        if condition[1] in TESTS and TESTS[condition[1]](number, float(condition[2])):
            return section, "" if condition[1] in ("<", "=") and float(condition[2]) <= 0 else minus
    return ["General"], minus


def _literal(token: str) -> str:
    match token[0]:
        case '"' | "\\":
            return token[1:] if token[0] == "\\" else token[1:].removesuffix('"')
        case "[":
            return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
        case "_" | "*":
            return ""
    return token


def _rounded(size: Decimal, places: int) -> Decimal:
    return size.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)


def _decimal(size: Decimal, tokens: Tokens) -> str:
    slots = [at for at, token in enumerate(tokens) if token in DIGITS]
    if not slots:
        raise ValueError("There is no place for the digits.")
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = [at for at in slots if at < point], [at for at in slots if at > point]
    commas = [at for at, token in enumerate(tokens) if token == "," and at and tokens[at - 1] in (*DIGITS, ",")]
    size /= 1000 ** sum(at > slots[-1] for at in commas)
    whole, _, part = f"{_rounded(size, len(after)):.{len(after)}f}".partition(".")
    whole = whole.lstrip("0").zfill(sum(tokens[at] == "0" for at in before))
    parts = ["" if at in slots or at in commas else _literal(token) for at, token in enumerate(tokens)]
    for at, digit in zip(after, part.rstrip("0").ljust(sum(tokens[at] == "0" for at in after), "0"), strict=False):
        parts[at] = digit
    if after and not any(parts[at] for at in after):
        parts[point] = ""
    grouped = any(at < slots[-1] for at in commas)
    for power, digit in enumerate(reversed(whole)):
        at = before[max(0, len(before) - 1 - power)] if before else point
        parts[at] = digit + ("," if grouped and power and power % 3 == 0 else "") + parts[at]
    return "".join(parts)


def _scientific(size: Decimal, mantissa: Tokens, letter: str, exponent: Tokens) -> str:
    whole, _, part = "".join(token for token in mantissa if token in (*DIGITS, ".")).partition(".")
    step = len(whole) or 1
    power = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-power), len(part)) >= 10**step:
        power += step
    sign = "-" if power < 0 else letter[1].strip("-")
    return _decimal(size.scaleb(-power), mantissa) + letter[0] + sign + _decimal(Decimal(abs(power)), exponent)


def _fraction(size: Decimal, tokens: Tokens) -> str:
    code = "".join(map(_literal, tokens))
    shape = re.fullmatch(r"([^#0?]*)([#0?,]+ +)?[#0?]+ */ *(?:([1-9][0-9]{0,8})|([#0?]{1,9}))([^#0?]*)", code)
    if shape is None:
        raise ValueError("This is not a fraction's format.")
    prefix, mixed, fixed, free, suffix = shape.groups()
    below = int(fixed) if fixed else Fraction(size).limit_denominator(10 ** len(free) - 1).denominator
    above = int(_rounded(size * below, 0))
    whole, above = divmod(above, below) if mixed else (0, above)
    shown = f"{whole or ''} {above}/{below}" if above or not mixed else str(whole)
    return prefix + shown.strip() + suffix


def _date(days: float, tokens: Tokens, first_day: int) -> str:
    decimals = tokens.count("0")
    elapsed = timedelta(seconds=round(days * 86400, decimals))
    # Excel counts a 29 February 1900, so the days before it are one out.
    moment = DAY_ZERO + elapsed + timedelta(first_day or (1 if days < 60 else 0))
    parts = {at: token.lower() for at, token in enumerate(tokens) if DATE_PART.fullmatch(token)}
    letters = " " + "".join(part.strip("[")[0] for part in parts.values()) + " "
    if "d" in letters and "h" in letters and letters.index("d") < letters.index("h") and not elapsed.seconds:
        return _date(days, tokens[: list(parts)[letters.index("h") - 2] + 1], first_day)
    twelve = any(token.lower() in ("am/pm", "a/p") for token in tokens)
    digits = iter(f"{moment.microsecond:06}".ljust(decimals, "0"))
    shown = [next(digits) if token == "0" else _half_day(token, moment) or _literal(token) for token in tokens]
    for order, (at, part) in enumerate(parts.items()):
        if part.startswith("["):
            seconds = {"h": 3600, "m": 60, "s": 1}[part[1]]
            shown[at] = f"{int(elapsed.total_seconds() // seconds):0{len(part) - 2}}"
        else:
            minutes = part in ("m", "mm") and (letters[order] == "h" or letters[order + 2] == "s")
            shown[at] = f"{moment.minute:0{len(part)}}" if minutes else _date_part(part, moment, twelve)
    return "".join(shown)


def _half_day(token: str, moment: datetime) -> str:
    halves = {"am/pm": ("AM", "PM"), "a/p": ("a", "p")}.get(token.lower(), ("", ""))
    return halves[moment.hour >= 12]


def _date_part(part: str, moment: datetime, twelve: bool) -> str:
    letter, length = part[0], len(part)
    if letter == "y":
        return str(moment.year)[-2 if length < 3 else 0 :]
    if letter in "md" and length > 2:
        name = MONTHS.split()[moment.month - 1] if letter == "m" else WEEKDAYS.split()[moment.weekday()]
        return name[: {3: 3, 5: 1}.get(length)]
    hour = (moment.hour % 12 or 12) if twelve else moment.hour
    number = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[letter]
    return f"{number:0{min(length, 2)}}"
