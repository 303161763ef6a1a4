"""The games. Synchronous and pure: no Discord, no SQLite, no clock, no global randomness."""
