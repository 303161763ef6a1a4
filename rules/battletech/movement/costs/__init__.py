"""What it costs to get from one place to the next: the one home for the plan and the search."""
