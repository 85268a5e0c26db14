"""The length of typed text, in what a reader sees as one letter."""


def fits(text: str, most_letters: int, most_bytes: int) -> bool:
    """Whether `text` is short enough. Check this first: normalising a pile of marks takes quadratic time.

    A syllable such as श्री and a family emoji each count once. No letter may hold more code points than
    the whole text may hold letters, give or take those that normalising would join.
    """
    if len(text) <= most_letters:
        return True
    if len(text) > most_bytes or len(text.encode(errors="surrogatepass")) > most_bytes:
        return False
    import regex  # slow to load, and short text never needs it

    letters = regex.findall(r"\X", text)
    return len(letters) <= most_letters and max(map(len, letters)) <= most_letters + _JOINED


_JOINED = 3  # the most marks that NFC joins to one letter, as in ᾂ
