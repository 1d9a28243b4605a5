import pytest

from shownight.locales import Locale, render, speak, tr
from shownight.locales.locale import first_known, is_currency, system_language
from shownight.model.words import say

NARROW, FIXED = "\u202f", "\xa0"


@pytest.mark.parametrize(
    ("language", "count", "text"),
    [
        ("en", 0, "0 points"),
        ("en", 1, "1 point"),
        ("en", -1, "-1 point"),
        ("en", 1_000_000, "1,000,000 points"),
        ("de", 0, "0 Punkte"),
        ("de", 1, "1 Punkt"),
        ("de", 1500, "1.500 Punkte"),
        ("fr", 0, "0 point"),
        ("fr", 2, "2 points"),
        ("fr", 1500, f"1{NARROW}500 points"),
        ("fr", 2_000_000, f"2{NARROW}000{NARROW}000 de points"),
        ("es", 0, "0 puntos"),
        ("es", 9999, "9999 puntos"),
        ("es", -10_000, "-10.000 puntos"),
        ("es", 1_000_000, "1.000.000 de puntos"),
    ],
)
def test_plurals_and_digits(language, count, text):
    speak(Locale(language))
    assert tr("score.points", count=count) == text


@pytest.mark.parametrize(
    ("locale", "in_a_sentence", "on_a_label"),
    [
        (Locale("en"), "$16,000", "$16,000"),
        (Locale("en", "£"), "£16,000", "£16,000"),
        (Locale("en", "CHF"), f"CHF{FIXED}16,000", f"CHF{FIXED}16,000"),
        (Locale("en", "points"), "16,000 points", "16,000"),
        (Locale("de"), f"16.000{FIXED}€", f"16.000{FIXED}€"),
        (Locale("de", "points"), "16.000 Punkte", "16.000"),
        (Locale("es", "$"), f"16.000{FIXED}$", f"16.000{FIXED}$"),
    ],
)
def test_money(locale, in_a_sentence, on_a_label):
    speak(locale)
    assert tr("score.money", count=16_000) == in_a_sentence
    assert tr("score.money_label", count=16_000) == on_a_label


def test_a_users_words_are_never_a_template():
    speak(Locale("de", "{x}"))
    said = say("summit.they.climbing", name="{amount:money}", amount=5)
    assert render(said) == f"{{amount:money}} klettert auf 5{FIXED}{{x}}!"
    assert render("quiz.right") == "quiz.right"


@pytest.mark.parametrize("text", ["", "5", "euros", " €", "\x1b[m", "\u202e"])
def test_what_is_no_currency(text):
    assert not is_currency(text)


@pytest.mark.parametrize(
    ("tags", "language"),
    [(["de-AT"], "de"), (["it", " FR_ca.UTF-8"], "fr"), (["es;q=0.8"], "es"), (["C", "est"], None)],
)
def test_the_first_language_that_is_spoken(tags, language):
    assert first_known(tags) == language


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "de_DE.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:es"}, "es"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_systems_language(environment, language, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert system_language() == language
