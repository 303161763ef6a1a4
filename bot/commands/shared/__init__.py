"""What the commands of every game share."""
