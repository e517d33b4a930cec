"""Where the rules and the built-in card facts are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; an editable install leaves them in the checkout.
ROOT = _PACKAGE if (_PACKAGE / "rules.lp").exists() else _PACKAGE.parent.parent
RULES = ROOT / "rules.lp"
FACTS = ROOT / "facts"
