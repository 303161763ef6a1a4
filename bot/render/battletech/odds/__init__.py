"""The odds of shells and volleys, in words and charts."""
