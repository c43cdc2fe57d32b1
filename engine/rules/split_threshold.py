"""When a sentence that can be split is worth splitting for the chosen reader."""

import math

from plainly.engine.measures.scores import Splitting
from plainly.engine.measures.splitting import fitted_cut
from plainly.engine.rules.base import Profile

_FITTED_GRADE = 6
# Labels exist for one grade only. This step leaves a few sentences in a hundred for adults.
_LOG_ODDS_PER_GRADE = 0.5


def worth_splitting(splitting: Splitting, profile: Profile) -> bool:
    """The editor's flag. A lower grade, or more strictness, flags all that a higher one does."""
    log_odds = fitted_cut() + _LOG_ODDS_PER_GRADE * (profile.adjusted_grade - _FITTED_GRADE)
    return splitting.splittable and splitting.worth > 1 / (1 + math.exp(-log_odds))
