"""A walk past every screen and sheet, in whatever language is spoken.

Each stop gives its name, and the title of the sheet that lies in front, if there is one.
Names and content are Greek, so that they can be told from the window's own words.
"""

from shownight.locales import LANGUAGES, current, tr
from tests.kit.trivia_mock import HANG

RIGHT, WRONG = "Σωστό", "Λάθος"
NAME, OTHER_NAME = "Άννα", "Νίκος"
PHRASE = "Καλημέρα σας"


def content():
    questions = [
        {
            "text": f"Αίνιγμα {number};",
            "options": [RIGHT, *(f"{WRONG} {place}" for place in range(3))],
            "answer": 0,
            "difficulty": ("easy", "medium", "hard")[number % 3],
            "category": f"Θέμα {number}",
        }
        for number in range(36)
    ]
    return questions, [PHRASE + "!" * count for count in range(6)], "Ρητά"


def start_screen(ada, service):
    yield "start", None
    for opener, title in (
        (LANGUAGES[current().language], "window.language"),
        (tr("window.prizes_in", sign=current().sign), "window.currency"),
        (tr("window.any_category"), "window.category"),
    ):
        ada.click(opener)
        yield title, tr(title)
        ada.press("Escape")
    ada.click("riddles.json")
    yield "sources", tr("window.questions")
    ada.click(tr("window.built_in"))
    yield "built-in", None
    ada.click(tr("window.built_in"))
    ada.click(tr("window.open_file"))
    yield "files", tr("window.folder_above")
    ada.press("Escape")
    ada.click(tr("window.built_in"))
    ada.click(tr("window.live"))
    service.always(HANG)
    ada.press("Return", settle=False)
    ada.wait_for(tr("window.fetching"))
    yield "waiting", tr("window.moment")
    ada.press("Escape")
    ada.click(tr("window.more_players"))
    ada.click(tr("window.add_computer"))
    ada.click(tr("window.add_person"))
    ada.click(tr("window.add_person"))
    yield "players", tr("window.who_plays")
    ada.submit("1" * 25)
    ada.press("1", "Return")
    yield "trouble", tr("window.trouble")


def letterspin(ada, _):
    ada.press("Return")
    yield "start", None
    yield from _rules(ada)
    ada.press("1")
    yield "keyboard", None
    ada.click("Α")
    ada.press("2", "Return")
    yield "solving", None
    ada.press("Escape", "Escape")
    yield "continue", None
    ada.click(tr("window.continue", name=NAME))
    ada.press("3")
    yield "quitting", tr("window.sure")
    ada.click(tr("window.yes"))
    yield "end", None


def summit(ada, _):
    ada.press("Return")
    yield from _rules(ada)
    ada.click(RIGHT)
    ada.press("Return")
    yield "last question", None
    ada.press("1", "2", "3")
    yield "helps", None
    ada.click(RIGHT)
    yield "end", None
    ada.press("Escape")
    yield "scores", None


def quick_five(ada, _):
    ada.press("Return", "9")
    yield "question", None
    yield from _rules(ada)
    ada.click(f"{WRONG} 0")
    yield "wrong", None
    ada.press("Return")
    yield "end", None


def dash(ada, _):
    ada.press("Return")
    yield "dash", None
    ada.click(tr("spin.buzz"))
    yield "who buzzed", tr("spin.buzz")
    ada.click(NAME)
    yield "buzzed", None
    ada.click(tr("spin.pass"))
    yield "passed", None


def party_round(ada, _):
    ada.press("Return")
    yield "round", None
    yield from _rules(ada)


def everyone(ada, _):
    ada.press("Return")
    yield "turn", None
    ada.click(RIGHT)
    ada.click(f"{WRONG} 0")
    yield "answered", None
    ada.press("Return")
    yield "reveal", None
    ada.press("Return")
    yield "podium", None


def _rules(ada):
    ada.click(tr("window.rules"))
    yield "rules", tr("window.guide")
    ada.press("Escape")


TWO = f"{NAME},{OTHER_NAME}"
TOURS = {
    "start": (start_screen, "five", NAME, {}),
    "letterspin": (letterspin, "spin", NAME, {"wheel": [1500]}),
    "summit": (summit, "summit", NAME, {"prizes": [500_000, 1_000_000], "huts": [1]}),
    "quick five": (quick_five, "five", NAME, {"questions": 1}),
    "dash": (dash, "spin", f"{TWO},computer:weak", {}),
    "party": (party_round, "spin", TWO, {"dash": False}),
    "everyone": (everyone, "summit", TWO, {"prizes": [1_000_000], "huts": []}),
}


def take(name, visit, pack_file, service, **staging):
    """Yields the visitor at each stop."""
    walk, show, players, options = TOURS[name]
    ada = visit(show, pack_file(*content()), players, options, **staging)
    for stop, front in walk(ada, service):
        yield ada, stop, front
    ada.close()
