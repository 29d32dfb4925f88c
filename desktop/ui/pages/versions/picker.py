"""A drop-down list of things that the user named, which stays narrow however long their names are."""

from collections.abc import Mapping

from desktop.ui.widgets.choices import Choice

_CHARACTERS = 18


class Picker(Choice):
    def __init__(self, name: str) -> None:
        super().__init__(name, {}, None)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(_CHARACTERS)

    def fill(self, names: Mapping[str, str], chosen: str | None) -> None:
        self.clear()
        for key, name in names.items():
            self.addItem(name, key)
        self.choose(chosen)
