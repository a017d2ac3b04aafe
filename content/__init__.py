"""The shipped stories and tutorials."""
