"""A channel's own rules: a TOML file that each game lays over its ruleset."""
