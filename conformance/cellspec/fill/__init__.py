"""Turn real runs into expectations."""
