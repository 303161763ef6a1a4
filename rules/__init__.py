"""The games. Synchronous, with no Discord, SQLite or clock. Each rule is handed its dice."""
