"""What a unit could legally do now, with the best first. It changes nothing and rolls nothing."""
