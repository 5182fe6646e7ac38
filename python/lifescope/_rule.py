"""A rule as Python sees it: its text."""

from . import _core


class RuleText(str):
    """The text of a pattern's rule. It remembers the rule, so it also works where the name would not find its file."""

    core: _core.Rule

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def text_of(rule: _core.Rule) -> str:
    text = RuleText(rule.text())
    text.core = rule
    return text


def meant_by(rule: str | None) -> _core.Rule | str | None:
    return rule.core if isinstance(rule, RuleText) else rule
