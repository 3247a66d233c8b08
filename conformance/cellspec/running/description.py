"""What a worker says of the adapter that it has loaded. The worker has no pydantic, so that is checked here."""

from pydantic import computed_field, field_validator

from cellspec.spec.releases import MODES
from cellspec.spec.validation import Model, validate_data
from cellspec.support.errors import BackendError

ENGINE_PACKAGE = "cellref"


class Description(Model):
    release: str
    device: str
    capabilities: list[str]
    python: str
    numpy: str
    reports_warnings: bool
    packages: list[str]  # all that the backend's interpreter has imported

    @field_validator("capabilities")
    @classmethod
    def _has_a_mode(cls, names: list[str]) -> list[str]:
        if not set(MODES) & set(names):
            raise ValueError("it must hold 'pynative', 'graph' or both")
        return names

    @computed_field  # type: ignore[prop-decorator]
    @property
    def emulated(self) -> bool:
        """The adapter is not asked, because one that wraps the engine could then pass for a real release."""
        return ENGINE_PACKAGE in self.packages


def read_description(data: object) -> Description:
    try:
        return validate_data(Description, data)
    except ValueError as error:
        cause = f"its adapter is not valid: in what load() returns, {error}"
        raise BackendError(f"the backend could not start: {cause}") from None
