"""The optimizers, and the cells that wrap a training step, under one name."""

from cellref.nn.train.optimizer import Optimizer
from cellref.nn.train.steps import TrainOneStepCell, WithLossCell
from cellref.nn.train.update_rules import SGD, Adam, Momentum

__all__ = ["SGD", "Adam", "Momentum", "Optimizer", "TrainOneStepCell", "WithLossCell"]
