"""What a shell does when it arrives, one module for each effect."""
