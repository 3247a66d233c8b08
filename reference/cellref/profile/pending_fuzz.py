"""Switches and departures that are yet to be filed."""

from cellref.profile.switch import Switch, Unknown


class LonePosition(Switch, rule="autodiff.return-ids-lone-position"):
    FIRST_ROW = "return_ids gives the first row of the gradient"
    REJECTED = "it raises TypeError"


class BackwardView(Switch, rule="autodiff.second-order-view"):
    LOST = "a second derivative misses what passed a view in the first backward pass"
    FOLLOWED = "it follows that too"


class InsertedOrder(Switch, rule="hooks.operator.order"):
    REVERSED = "the functions of InsertGradientOf run in the reverse order of their ops"
    SORTED = "those on independent paths run in the order in which the release sorts its backward graph"


DEPARTURES: dict[str, list[Switch | Unknown]] = {
    "2.6.0.dev20250323": [BackwardView.FOLLOWED],
    "2.4.1": [Unknown(LonePosition), Unknown(InsertedOrder)],
    "2.0.0": [LonePosition.REJECTED, InsertedOrder.SORTED],
    "1.10.0": [InsertedOrder.REVERSED],
}
