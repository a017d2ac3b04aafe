"""The few words that the game puts into a writer's prose, in the story's own language."""

from typing import NamedTuple


class Language(NamedTuple):
    """One language's words. `comma` and `conjunction` stand between the items of a list, with their spaces."""

    conjunction: str
    nothing: str
    true: str
    false: str
    comma: str = ", "


ENGLISH = Language(" and ", "nothing", "true", "false")
WORDLESS = Language(", ", "—", "1", "0")  # for any language that is not below
LANGUAGES = {
    "en": ENGLISH,
    "ca": Language(" i ", "res", "cert", "fals"),
    "cs": Language(" a ", "nic", "ano", "ne"),
    "da": Language(" og ", "intet", "sandt", "falsk"),
    "de": Language(" und ", "nichts", "wahr", "falsch"),
    "el": Language(" και ", "τίποτα", "αληθές", "ψευδές"),
    "es": Language(" y ", "nada", "verdadero", "falso"),
    "fi": Language(" ja ", "ei mitään", "tosi", "epätosi"),
    "fr": Language(" et ", "rien", "vrai", "faux"),
    "hi": Language(" और ", "कुछ नहीं", "हाँ", "नहीं"),
    "hu": Language(" és ", "semmi", "igaz", "hamis"),
    "id": Language(" dan ", "tidak ada", "benar", "salah"),
    "it": Language(" e ", "niente", "vero", "falso"),
    "ja": Language("と", "なし", "はい", "いいえ", comma="、"),
    "ko": Language(" 및 ", "없음", "예", "아니요"),
    "nb": Language(" og ", "ingenting", "sant", "usant"),
    "nl": Language(" en ", "niets", "waar", "onwaar"),
    "pl": Language(" i ", "nic", "prawda", "fałsz"),
    "pt": Language(" e ", "nada", "verdadeiro", "falso"),
    "ro": Language(" și ", "nimic", "adevărat", "fals"),
    "ru": Language(" и ", "ничего", "да", "нет"),
    "sv": Language(" och ", "ingenting", "sant", "falskt"),
    "tr": Language(" ve ", "hiçbir şey", "doğru", "yanlış"),
    "uk": Language(" і ", "нічого", "так", "ні"),
    "vi": Language(" và ", "không có gì", "đúng", "sai"),
    "zh": Language("和", "无", "是", "否", comma="、"),
}


def language_of(tag: str) -> Language:
    """The words for a tag such as `fr` or `pt-BR`."""
    return LANGUAGES.get(tag.partition("-")[0].lower(), WORDLESS)
