"""A writer's tools: the starter, the schema, the map, walkthroughs and the checker."""
