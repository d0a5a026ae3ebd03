"""Pattern files: one module for each format. `reading` and `writing` choose among them."""
