"""Different ways to type the same thing, beyond those that Unicode's normal forms already join."""

import unicodedata

import regex

# Sequences that draw one letter, in hexadecimal, from the Unicode Standard's DoNotEmit.txt for living
# scripts. Vowel signs come first, because the letters after them are built from them.
_SEQUENCES = """
    093E+0945=0949 093E+0946=094A 093E+0947=094B 093E+0948=094C 093E+093A=093B 0945+0902=0901
    0945+093E=0949 0946+093E=094A 0947+093E=094B 0948+093E=094C
    0905+0946=0904 0905+093E=0906 0930+094D+0907=0908 0909+0941=090A 090F+0945=090D 090F+0946=090E
    090F+0947=0910 0905+0949=0911 0906+0945=0911 0905+094A=0912 0906+0946=0912 0905+094B=0913
    0906+0947=0913 0905+094C=0914 0906+0948=0914 0905+0945=0972 0905+093A=0973 0905+093B=0974
    0906+093A=0974 0905+094F=0975 0905+0956=0976 0905+0957=0977

    0985+09BE=0986 098B+09C3=09E0 098C+09E2=09E1 09A4+09CD+200D=09CE

    0A05+0A3E=0A06 0A72+0A3F=0A07 0A72+0A40=0A08 0A73+0A41=0A09 0A73+0A42=0A0A 0A72+0A47=0A0F
    0A05+0A48=0A10 0A73+0A4B=0A13 0A05+0A4C=0A14

    0ABE+0AC5=0AC9 0AC5+0ABE=0AC9 0ABE+0AC7=0ACB 0AC7+0ABE=0ACB 0ABE+0AC8=0ACC 0AC8+0ABE=0ACC
    0A85+0ABE=0A86 0A85+0AC5=0A8D 0A85+0AC7=0A8F 0A85+0AC8=0A90 0A85+0AC9=0A91 0A86+0AC5=0A91
    0A85+0ACB=0A93 0A86+0AC7=0A93 0A85+0ACC=0A94 0A86+0AC8=0A94

    0B05+0B3E=0B06 0B0F+0B57=0B10 0B13+0B57=0B14

    0B85+0BC2=0B86 0BB8+0BCD+0BB0+0BC0=0BB6+0BCD+0BB0+0BC0

    0C3F+0C55=0C40 0C46+0C55=0C47 0C4A+0C55=0C4B 0C12+0C55=0C13 0C12+0C4C=0C14

    0C89+0CBE=0C8A 0C92+0CCC=0C94 0C8B+0CBE=0CE0

    0D46+0D46=0D48 0D07+0D57=0D08 0D09+0D57=0D0A 0D0E+0D46=0D10 0D12+0D3E=0D13 0D12+0D57=0D14
    0D23+0D4D+200D=0D7A 0D28+0D4D+200D=0D7B 0D30+0D4D+200D=0D7C 0D32+0D4D+200D=0D7D 0D33+0D4D+200D=0D7E
    0D15+0D4D+200D=0D7F

    0D85+0DCF=0D86 0D85+0DD0=0D87 0D85+0DD1=0D88 0D8B+0DDF=0D8C 0D8D+0DD8=0D8E 0D8F+0DDF=0D90
    0D91+0DCA=0D92 0D91+0DD9=0D93 0D94+0DDF=0D96

    0649+0654=0626 06CC+0654=0626 0673=0627+065F 0E40+0E40=0E41 17A3=17A2 17A4=17A2+17B6
"""
_TWINS = [
    ["".join(chr(int(point, 16)) for point in side.split("+")) for side in entry.split("=")]
    for entry in _SEQUENCES.split()
]
# Keyboards choose their own apostrophes, quotes and dashes.
_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‛ʼʻʹ`´′", "'") | dict.fromkeys("“”‟″", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)
# Cyrillic and then Greek letters that fonts draw as Latin ones.
_AS_LATIN = str.maketrans(
    "АВЕЅІЈКМНОРСТХаеѕіјорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABESIJKMHOPCTXaesijopcyxABEZHIKMNOPTYXo"
)

# These show nothing, except the tags that make a flag. Joiners are dealt with later.
_UNSEEN = regex.compile(
    r"(\N{WAVING BLACK FLAG}[\U000e0020-\U000e007f]+)"
    r"|[[\p{Default_Ignorable_Code_Point}\p{Cf}\N{BRAILLE PATTERN BLANK}]--\u200d]",
    regex.V1,
)
_SPACE_OR_IDLE_JOINER = regex.compile(
    r"\s|(?<![\p{Extended_Pictographic}\p{Emoji_Modifier}])\u200d|\u200d(?!\p{Extended_Pictographic})"
)
_JOINS_NEXT = r"\p{Joining_Type=T}*[\p{Joining_Type=D}\p{Joining_Type=R}]"
_IN_CONTEXT = [
    # Half a Devanagari consonant and the stem of ा make the whole consonant.
    (regex.compile(r"\u094d\u200d?\u093e"), ""),
    # Arabic and Urdu keyboards have their own yeh, kaf and heh, which are alike only in some places.
    (regex.compile(rf"\u064a(?={_JOINS_NEXT})|\u0649(?!{_JOINS_NEXT})"), "\u06cc"),
    (regex.compile(rf"\u0643(?={_JOINS_NEXT})"), "\u06a9"),
    (regex.compile(rf"(?<!\p{{Joining_Type=D}}\p{{Joining_Type=T}}*)\u0647(?!{_JOINS_NEXT})"), "\u06c1"),
]


def appearance(text: str, *, any_case: bool = False) -> str:
    """Equal for texts that look the same, spaces aside, and empty for text that shows nothing.

    The caller must have checked the text's size.
    """
    text = _UNSEEN.sub(lambda found: found[1] or "", text).translate(_PUNCTUATION)
    text = unicodedata.normalize("NFKC", text)
    if any_case:
        text = text.casefold()
    # Accents are taken apart, so that a Cyrillic ё meets a Latin ë.
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(_AS_LATIN))
    for pattern, twin in _IN_CONTEXT:
        text = pattern.sub(twin, text)
    for sequence, twin in _TWINS:
        text = text.replace(sequence, twin)
    return _SPACE_OR_IDLE_JOINER.sub("", text)
