"""The words for teams, requests, the set-up and history."""
