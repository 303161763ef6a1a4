"""The orders that bend no rule and need nobody's approval, and what each is worth.

Nothing here changes a record or rolls a die.
"""
