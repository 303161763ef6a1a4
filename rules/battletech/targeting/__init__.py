"""What every kind of attack shares: arcs, the target number, TAG and scatter."""
