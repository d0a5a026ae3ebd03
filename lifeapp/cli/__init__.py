"""The command line: one module for each subcommand, each with a function `execute`."""
