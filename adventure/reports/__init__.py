"""Reports as data (`model`), and their renderers: `terminal`, `tidy` for CSV and JSON, and `page` for HTML."""
