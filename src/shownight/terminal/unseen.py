"""No picture is dealt in the terminal, but a game begun in the window can be taken up here."""

from shownight.locales import tr
from shownight.model.content import Media


def unseen(media: Media | None) -> str:
    """The line to add to a question in place of its picture."""
    return f"\n({tr('media.unseen', alt=media.alt).strip()})" if media else ""
