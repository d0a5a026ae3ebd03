"""Rules, worlds, patterns and the engines that run them. No files and no Tk."""
