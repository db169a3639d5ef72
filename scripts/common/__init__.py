"""What the offline scripts share."""
