"""The samples of the op table: how they are run, recorded and turned into the forms that the engine serves."""
