"""Speed, memory and size, beside peers measured in the same run."""
