"""The engine dressed as the `mindspore` package of one release."""
