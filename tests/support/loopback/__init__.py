"""Discord's gateway and REST API on loopback, for a real `firemission serve` process to talk to.

It has types because the benchmarks use it too.
"""
