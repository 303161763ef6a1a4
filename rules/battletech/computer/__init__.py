"""The computer player. It weighs what it could do by rough figures, and the rules plan the rest."""
