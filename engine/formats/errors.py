"""The one error of opening and saving."""


class DocumentError(Exception):
    """A file could not be opened or saved. The message gives the cause and what to do."""


def damaged(kind: str) -> DocumentError:
    return DocumentError(
        f"This {kind} is damaged or incomplete. Get a fresh copy, or open it in the program that "
        "made it and save it again."
    )


def too_deep() -> DocumentError:
    return DocumentError(
        "The file's parts are nested too deeply to read. Copy its text and paste it instead."
    )
