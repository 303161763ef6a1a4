"""BattleTech in pictures. A view is plain data, which the worker process draws.

Views are built from what the caller may see and nothing else. Only the worker imports Pillow.
"""
