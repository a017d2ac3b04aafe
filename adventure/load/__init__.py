"""Scenarios: from a writer's YAML to a checked, immutable story."""
