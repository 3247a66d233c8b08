"""The YAML formats: reading, validating and querying releases, rules and scenarios."""
