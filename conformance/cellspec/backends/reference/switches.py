"""What the engine's profiles say of two releases, with no program run."""


def switched_rules(one: str, other: str) -> set[str]:
    """The rules that have a switch which the releases set differently."""
    from cellref.profile.releases import PROFILES
    from cellref.profile.switch import RULES

    ours, theirs = PROFILES[one].settings, PROFILES[other].settings
    return {rule for switch, rule in RULES.items() if ours[switch] is not theirs[switch]}
