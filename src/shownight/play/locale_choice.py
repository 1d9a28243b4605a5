"""Which locale a run speaks: its flags first, then what was last picked, then the system's."""

from msgspec import Struct

from shownight.locales import ENGLISH, LANGUAGES, Locale, speak
from shownight.locales.locale import is_currency, system_language
from shownight.store.settings import Settings

_SETTING = "locale"


class LocaleChoice(Struct):
    """What the command line asked for. An empty field was not given."""

    language: str = ""
    currency: str = ""

    def adopt(self, *, follow_system: bool, settings: Settings | None = None) -> None:
        picked = settings.get(_SETTING, LocaleChoice()) if settings else LocaleChoice()
        language = self.language or picked.language
        if language not in LANGUAGES:
            language = system_language() if follow_system else ENGLISH
        currency = self.currency or picked.currency
        speak(Locale(language, currency if is_currency(currency) else ""))


def pick_locale(settings: Settings, locale: Locale) -> None:
    """Speak it from now on, and again whenever the window or the server next starts."""
    settings.put(_SETTING, locale)
    speak(locale)
